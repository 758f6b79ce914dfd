"""Reads the invented businesses' FAQs in faqs/."""

from pathlib import Path

FAQS = Path(__file__).with_name("faqs")


def read_faqs(folder):
    """Each business's entries as (heading, answer), and its questions with their entry's number or -1."""
    faqs = []
    for path in sorted(folder.glob("*.txt")):
        for business in path.read_text("utf-8").strip().split("\n\n"):
            lines = [line.split(" | ") for line in business.splitlines()[1:]]
            entries = [(heading, answer) for heading, answer, _ in lines if heading != "-"]
            numbered = zip([*range(len(entries)), -1], lines, strict=True)
            faqs.append((entries, [(text, number) for number, line in numbered for text in line[2].split("; ")]))
    return faqs
