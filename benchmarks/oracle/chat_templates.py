"""Usage: chat_templates.py DATA. Writes what transformers renders with our own chat templates, and hashes of what it
renders with the published ones in DATA/templates and DATA/chat-templates."""

import hashlib
import re
import sys
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

from common import FIXTURES, write_json
from transformers import AutoTokenizer

SYSTEM = {"role": "system", "content": "Be brief."}
QUESTION = {"role": "user", "content": " Who makes honey?\n"}
EXAMPLE = [{"role": "user", "content": "Who spins webs?"}, {"role": "assistant", "content": "Spiders"}]
BEGUN = {"role": "assistant", "content": "Answer:"}
CHATS = [
    *({"messages": [*system, *example, QUESTION, *begun]} for example in [[], EXAMPLE] for system in [[], [SYSTEM]] for begun in [[], [BEGUN]]),
    {"messages": [QUESTION, {"role": "assistant", "content": " It is "}]},
    {"messages": [QUESTION], "thinking": True},
    {"messages": [SYSTEM, QUESTION], "thinking": True},
]
# How the templates that always think end, and what closes each.
THINKING = {"<think>": "</think>", "<thought>": "</thought>", "<|START_THINKING|>": "<|END_THINKING|>"}


def expect(tokenizer, template, messages, thinking=False):
    """The text, and how it departs from transformers' own. None where transformers gives no usable prompt."""

    def render(chat):
        begun = chat[-1]["role"] == "assistant"
        settings = {"add_generation_prompt": not begun, "continue_final_message": begun, "enable_thinking": thinking}
        try:
            return tokenizer.apply_chat_template(chat, chat_template=template, tokenize=False, **settings)
        except Exception:
            return ""

    text, changes = render(messages), []
    if messages[0] == SYSTEM and SYSTEM["content"] not in text:
        first, *rest = messages[1:]
        text = render([{"role": "user", "content": f"{SYSTEM['content']}\n\n{first['content']}"}, *rest])
        changes.append("instruction")
    if QUESTION["content"].strip() not in text:
        return None
    for opening, closing in THINKING.items():
        if not thinking and re.search(re.escape(opening) + r"\s*$", text):
            text += f"\n{closing}\n\n"
            changes.append("thinking")
    return {"text": text, "changes": changes}


def digest(expected):
    """Published templates are other people's text."""
    return expected and " ".join([hashlib.sha256(expected["text"].encode()).hexdigest()[:10], *expected["changes"]])


if __name__ == "__main__":
    tokenizer = AutoTokenizer.from_pretrained(FIXTURES / "tokenizers" / "bytes")
    data = Path(sys.argv[1])
    expect_all = lambda path: [expect(tokenizer, path.read_text(), **chat) for chat in CHATS]
    with patch("transformers.utils.chat_template_utils.datetime") as clock:
        clock.now.return_value = datetime(2024, 7, 26)
        own = {path.name: expect_all(path) for path in sorted((FIXTURES / "chat-templates").glob("*.jinja"))}
        paths = sorted(data.glob("*templates/**/*.jinja"))
        published = {path.relative_to(data).as_posix(): list(map(digest, expect_all(path))) for path in paths}
    write_json(FIXTURES / "chat-templates.json", {"chats": CHATS, "own": own, "published": published})
