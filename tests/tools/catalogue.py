"""Start a language's catalogue, or bring it up to date: python -m tests.tools.catalogue fr"""

import sys

import polib

from forog.text.language import LOCALES
from tests.messages import all_messages


def main(language):
    path = LOCALES / f"{language}.po"
    old = polib.pofile(path) if path.exists() else polib.POFile()
    new = polib.POFile(wrapwidth=100)
    new.header = old.header
    new.metadata = old.metadata or {
        "Project-Id-Version": "forog",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    for message in all_messages():
        forms = {0: "", 1: ""} if message.plural else {}
        blank = polib.POEntry(msgid=message.text, msgid_plural=message.plural, msgstr_plural=forms)
        known = old.find(message.text)
        is_current = known and known.msgid_plural == (message.plural or "")
        new.append(known if is_current else blank)
    new.save(path)
    print(f"{path.name}: {len(new.untranslated_entries())} of {len(new)} left to translate")


if __name__ == "__main__":
    main(sys.argv[1])
