"""Writes other forms of the tiny checkpoints, with their logits: FP8, LoRA adapters, stacked experts and rarer settings."""

import json
import shutil

import peft
import torch
from common import FIXTURES, story_tokens, write_json
from measure import load
from safetensors.torch import load_file, save_file
from tiny_models import MIXTRAL, MODELS, NEOX, write_checkpoint
from transformers import AutoModelForCausalLM, AutoTokenizer, FineGrainedFP8Config

FOLDER = FIXTURES / "variants"
BLOCK = [8, 8]
# The last is just beyond the original context of the checkpoint with LongRoPE.
LENGTHS = [80, 96, 97]
LORAS = {
    "llama": {"r": 3, "lora_alpha": 5, "target_modules": "all-linear", "modules_to_save": ["norm"]},
    "gpt2": {"r": 8, "lora_alpha": 4, "use_rslora": True, "target_modules": ["c_attn", "c_proj"], "fan_in_fan_out": True},
    "gpt_neox": {"r": 2, "lora_alpha": 2, "target_modules": ["query_key_value"]},
}


@torch.no_grad()
def record(folder, model, tokens):
    logits = torch.stack([model(torch.tensor([tokens[:length]])).logits[0, -1] for length in LENGTHS])
    write_json(folder / "expected.json", {"tokens": tokens, "lengths": LENGTHS}, {"logits": logits})


def fp8():
    folder = write_checkpoint(FOLDER / "fp8", *MODELS["qwen3_moe"])
    tensors = load_file(folder / "model.safetensors")
    for name in [name for name in tensors if name.endswith("_proj.weight")]:
        blocks = tensors[name].float().unflatten(0, (-1, BLOCK[0])).unflatten(2, (-1, BLOCK[1]))
        scales = blocks.abs().amax((1, 3), keepdim=True) / 448
        tensors[name] = (blocks / scales).reshape(tensors[name].shape).to(torch.float8_e4m3fn)
        tensors[f"{name}_scale_inv"] = scales[:, 0, :, 0].contiguous()
    save_file(tensors, folder / "model.safetensors", {"format": "pt"})
    config = json.loads((folder / "config.json").read_text())
    config["quantization_config"] = {"quant_method": "fp8", "activation_scheme": "dynamic", "fmt": "e4m3", "weight_block_size": BLOCK}
    (folder / "config.json").write_text(json.dumps(config, indent=2) + "\n")
    expanding = FineGrainedFP8Config(weight_block_size=BLOCK, dequantize=True)
    return folder, AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32, quantization_config=expanding).eval()


def lora(family):
    folder = FOLDER / f"lora-{family}"
    torch.manual_seed(0)
    model = peft.get_peft_model(load(FIXTURES / "models" / family), peft.LoraConfig(**LORAS[family]))
    for parameter in model.parameters():
        if parameter.requires_grad:
            parameter.data += 0.1 * torch.randn_like(parameter)
    model.peft_config["default"].base_model_name_or_path = family
    model.save_pretrained(folder, save_embedding_layers=False)
    (folder / "README.md").unlink()
    return folder, model.merge_and_unload().eval()


def main():
    shutil.rmtree(FOLDER, ignore_errors=True)
    tokens = story_tokens(AutoTokenizer.from_pretrained(FIXTURES / "tokenizers" / "bytes"))[0][: max(LENGTHS)]
    plain = [
        write_checkpoint(FOLDER / "stacked-experts", "bfloat16", MIXTRAL, save_original_format=False),
        write_checkpoint(FOLDER / "serial-neox", "bfloat16", {**NEOX, "use_parallel_residual": False, "attention_bias": False}),
        write_checkpoint(FOLDER / "longrope", *MODELS["phi3"]),
    ]
    for folder, model in [*((folder, load(folder)) for folder in plain), fp8(), *map(lora, LORAS)]:
        record(folder, model, tokens)


if __name__ == "__main__":
    main()
