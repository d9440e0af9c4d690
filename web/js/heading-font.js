// Importing this gives a page the font that the styles call Pointman Heading.
import font from "@fontsource/oswald/files/oswald-latin-600-normal.woff2";

document.fonts.add(new FontFace("Pointman Heading", font, { weight: "600" }));
