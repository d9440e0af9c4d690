"""Where the command starts."""

import signal


def start() -> None:
    # Nothing needs tidying while Pointman loads, so Ctrl-C can simply end it.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_DFL)
    from pointman.cli import main

    main(on_loaded=lambda: signal.signal(signal.SIGINT, on_interrupt))


if __name__ == "__main__":
    start()
