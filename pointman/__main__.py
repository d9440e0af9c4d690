"""Where the command starts."""

import gc
import signal


def start() -> None:
    # Loading makes no garbage and leaves nothing to tidy, so Ctrl-C can simply end it.
    gc.disable()
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_DFL)
    from pointman.cli import main

    def on_loaded() -> None:
        signal.signal(signal.SIGINT, on_interrupt)
        gc.freeze()
        gc.enable()

    main(on_loaded=on_loaded)


if __name__ == "__main__":
    start()
