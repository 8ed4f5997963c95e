"""Small tokenizers of the kinds that the supported families use, and the ids that Python gives with each."""

import json
from datetime import datetime
from unittest.mock import patch

from common import FIXTURES, STORY, write_json
from tokenizers import AddedToken, Tokenizer, decoders, models, normalizers, pre_tokenizers, processors, trainers
from transformers import LlamaTokenizer, PreTrainedTokenizerFast

SPECIAL = ["<s>", "</s>", "<|turn|>"]
TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}<|turn|>{{ m.role }}\n{{ m.content | trim }}</s>\n{% endfor %}"
    "{% if add_generation_prompt %}<|turn|>assistant\n"
    "{% if enable_thinking is false %}<think>\n</think>\n{% endif %}{% endif %}"
)
TEXTS = [STORY, "שלום", "I'LL", "a\r\n\nb", "1234567", " leading", "two  spaces", "cafe\u0301 🐝 東京。", "tab\there"]
CHATS = [
    [{"role": "user", "content": "Who makes honey?"}],
    [{"role": "user", "content": "  Who 🐝 $& makes honey?\n"}],
    [{"role": role, "content": text} for role, text in [("system", "Be brief."), ("user", "1?"), ("assistant", "One"), ("user", "2?")]],
]


def byte_level():
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    tokenizer.train_from_iterator([STORY], trainers.BpeTrainer(vocab_size=375, initial_alphabet=alphabet))
    return tokenizer


def sentence_piece(legacy):
    trained = Tokenizer(models.BPE())
    trained.pre_tokenizer = pre_tokenizers.Metaspace()
    trained.train_from_iterator([STORY], trainers.BpeTrainer(vocab_size=120))
    model = json.loads(trained.to_str())["model"]
    pieces = SPECIAL + [f"<0x{byte:02X}>" for byte in range(256)] + list(model["vocab"])
    vocab = {piece: index for index, piece in enumerate(pieces)}
    tokenizer = Tokenizer(models.BPE(vocab, [tuple(pair) for pair in model["merges"]], byte_fallback=True))
    if legacy:
        tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    else:
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first", split=False)
    steps = [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse(), decoders.Strip(" ", 1, 0)]
    tokenizer.decoder = decoders.Sequence(steps)
    return tokenizer


def expectations(tokenizer):
    def render(chat):
        # Some templates print today's date, which locos holds still.
        with patch("transformers.utils.chat_template_utils.datetime") as clock:
            clock.now.return_value = datetime(2024, 7, 26)
            return tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True, enable_thinking=False)

    return {
        "texts": [{"text": text, "tokens": tokenizer(text)["input_ids"]} for text in TEXTS],
        "chats": [{"messages": chat, "tokens": tokenizer(render(chat), add_special_tokens=False)["input_ids"]} for chat in CHATS if tokenizer.chat_template],
    }


def write_all():
    """Returns the byte-level one, which the tiny models use."""
    kinds = {"metaspace": sentence_piece(False), "prepend": sentence_piece(True), "llama2": sentence_piece(True), "bytes": byte_level()}
    for name, base in kinds.items():
        base.add_special_tokens(SPECIAL)
        base.add_tokens([AddedToken(text, normalized=False) for text in ["<think>", "</think>"]])
        base.post_processor = processors.TemplateProcessing(single="<s> $A", special_tokens=[("<s>", base.token_to_id("<s>"))])
        tokenizer = PreTrainedTokenizerFast(tokenizer_object=base, bos_token="<s>", eos_token="</s>", chat_template=TEMPLATE)
        folder = FIXTURES / "tokenizers" / name
        tokenizer.save_pretrained(folder)
        (folder / "tokenizer.json").write_text(base.to_str())
        if name == "llama2":
            settings = {"tokenizer_class": "LlamaTokenizer", "legacy": False, "bos_token": "<s>", "eos_token": "</s>", "unk_token": "<s>"}
            write_json(folder / "tokenizer_config.json", settings)
            tokenizer = LlamaTokenizer.from_pretrained(folder)
        write_json(folder / "expected.json", expectations(tokenizer))
    return tokenizer
