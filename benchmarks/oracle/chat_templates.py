"""Usage: chat_templates.py FOLDER. Writes a hash of what transformers renders with each published template."""

import hashlib
import sys
from pathlib import Path

from common import FIXTURES, write_json
from transformers import AutoTokenizer

if __name__ == "__main__":
    tokenizer = AutoTokenizer.from_pretrained(FIXTURES / "tokenizers" / "bytes")
    messages = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": " Who makes honey?\n"}]
    hashes = {}
    for path in sorted(Path(sys.argv[1]).glob("*.jinja")):
        settings = {"tokenize": False, "add_generation_prompt": True, "enable_thinking": False, "date_string": "26 Jul 2024"}
        texts = [tokenizer.apply_chat_template(chat, chat_template=path.read_text(), **settings) for chat in [messages, messages[1:]]]
        # Exactly one BOS, whether or not the template writes it.
        tokens = [tokenizer(text.removeprefix(tokenizer.bos_token))["input_ids"] for text in texts]
        hashes[path.name] = [hashlib.sha256(",".join(map(str, ids)).encode()).hexdigest() for ids in tokens]
    write_json(FIXTURES / "chat-templates.json", {"messages": messages, "hashes": hashes})
