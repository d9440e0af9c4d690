"""Takes the fonts, and their licences, from the npm packages."""

import shutil
from pathlib import Path

GOOGLE = "@expo-google-fonts"
FILES = {
    "body.ttf": "source-sans/TTF/SourceSans3-Regular.ttf",
    "bold.ttf": "source-sans/TTF/SourceSans3-Bold.ttf",
    "title.ttf": f"{GOOGLE}/oswald/600SemiBold/Oswald_600SemiBold.ttf",
    "fallback/chinese.ttf": f"{GOOGLE}/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf",
    "fallback/korean.ttf": f"{GOOGLE}/noto-sans-kr/400Regular/NotoSansKR_400Regular.ttf",
    "fallback/emoji.ttf": f"{GOOGLE}/noto-emoji/400Regular/NotoEmoji_400Regular.ttf",
    "SourceSans3-LICENSE.txt": "source-sans/LICENSE.md",
    "Oswald-LICENSE.txt": f"{GOOGLE}/oswald/LICENSE_FONT",
    "NotoSansSC-LICENSE.txt": f"{GOOGLE}/noto-sans-sc/LICENSE_FONT",
    "NotoSansKR-LICENSE.txt": f"{GOOGLE}/noto-sans-kr/LICENSE_FONT",
    "NotoEmoji-LICENSE.txt": f"{GOOGLE}/noto-emoji/LICENSE_FONT",
}


def fetch(node_modules: Path, vendor: Path) -> None:
    (vendor / "fallback").mkdir(exist_ok=True)
    for name, source in FILES.items():
        shutil.copyfile(node_modules / source, vendor / name)
