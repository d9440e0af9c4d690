"""The pages that a MediaWiki needs. Wikitext allows no script, so a gadget finds the template."""

import json
from typing import NamedTuple

from web.widget.preset import Preset

KEYS = [*Preset.model_fields, "scope"]

# ES5, which is all that the gadgets of MediaWiki 1.39 may use.
GADGET = """\
// Turns each Pointman template into the widget.
(function () {
  var script = %(script)s;
  var loaded = false;
  mw.hook('wikipage.content').add(function ($content) {
    $content.find('div.pointman-roller').each(function (index, place) {
      var roller = document.createElement('pointman-roller');
      %(keys)s.forEach(function (key) {
        roller.setAttribute(key, place.getAttribute('data-' + key) || '');
      });
      $(place).replaceWith($(roller).append(place.childNodes));
      if (!loaded) mw.loader.load(script);
      loaded = true;
    });
  });
}());
"""
TEMPLATE = """\
<includeonly><div class="pointman-roller" %(attributes)s>[%(address)s Open Pointman]</div>\
</includeonly><noinclude>
Shows Pointman, a gunfight aid. Its Embed button writes the line for any set-up.

 <nowiki>{{Pointman|game=shotgun|weapon=12-gauge|picks=yards:15}}</nowiki>

Every parameter is optional: %(keys)s.
</noinclude>
"""


class WikiPage(NamedTuple):
    title: str
    about: str
    text: str


def pages(address: str) -> dict[str, WikiPage]:
    """By file name. `address` is the site's, with no mark that wikitext would act on."""
    gadget = GADGET % {"script": json.dumps(f"{address}embed.js"), "keys": json.dumps(KEYS)}
    attributes = " ".join(f'data-{key}="{{{{{{{key}|}}}}}}"' for key in KEYS)
    template = TEMPLATE % {"attributes": attributes, "address": address, "keys": ", ".join(KEYS)}
    return {
        "Gadget-Pointman.js": WikiPage(
            "MediaWiki:Gadget-Pointman.js",
            "Create this page. With no Gadgets extension, add the text to MediaWiki:Common.js "
            "instead, and skip the next two.",
            gadget,
        ),
        "Gadgets-definition.txt": WikiPage(
            "MediaWiki:Gadgets-definition",
            "Add this line to the end of the page.",
            "* Pointman[ResourceLoader|default|targets=desktop,mobile]|Pointman.js\n",
        ),
        "Gadget-Pointman.txt": WikiPage(
            "MediaWiki:Gadget-Pointman",
            "Create this page. Readers see it in their preferences.",
            "Pointman: show the gunfight roller on pages that have one.\n",
        ),
        "Template-Pointman.txt": WikiPage(
            "Template:Pointman",
            "Create this page. Then write {{Pointman}} in any page.",
            template,
        ),
    }
