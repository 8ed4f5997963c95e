import base64
import json
from pathlib import Path

FIXTURES = Path(__file__).resolve().parents[2] / "tests" / "fixtures"

STORY = (
    "The harbour was quiet that morning. Two boats came in before the rain, and the market opened late. "
    "Mira keeps three hives of bees behind the school. Later the wind dropped, the streets dried, and the "
    "children went down to the water to look for crabs. Nobody remembered a calmer week.\n"
    "Question: Who makes honey?\nAnswer:"
)
NEEDLE = "Mira keeps three hives of bees behind the school."


def story_tokens(tokenizer, repeats=0):
    """The story's tokens, after `repeats` more copies of its first sentence, and the range of its needle."""
    text = STORY[: STORY.index("Two")] * repeats + STORY
    encoding = tokenizer(text, return_offsets_mapping=True)
    start = text.index(NEEDLE)
    inside = [i for i, (a, b) in enumerate(encoding["offset_mapping"]) if b > start and a < start + len(NEEDLE)]
    return encoding["input_ids"], [inside[0], inside[-1] + 1]


def write_json(path, facts, tensors=None):
    """Tensors are stored as base64 of little-endian fp32."""
    encoded = {name: base64.b64encode(t.float().cpu().contiguous().numpy().tobytes()).decode() for name, t in (tensors or {}).items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({**facts, **encoded}, separators=(",", ":")) + "\n")
