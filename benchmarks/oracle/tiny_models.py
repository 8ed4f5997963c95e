"""Writes a tiny random checkpoint of each family, with every feature made to matter, and what it computes. Arguments name some."""

import json
import shutil
import sys

import tiny_tokenizers
import torch
from common import FIXTURES, story_tokens, write_json
from measure import load, measure
from transformers import AutoConfig, AutoModelForCausalLM

SIZES = {
    "vocab_size": 384,
    "hidden_size": 32,
    "intermediate_size": 40,
    "num_hidden_layers": 3,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 2048,
    "rms_norm_eps": 0.01,
    "bos_token_id": None,
    "eos_token_id": None,
    "pad_token_id": None,
}
# Wide enough to reach into the needle but not past it.
WINDOW = 70
LLAMA3 = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0, "original_max_position_embeddings": 64}
YARN = {"rope_type": "yarn", "factor": 8.0, "original_max_position_embeddings": 256}
GEMMA = {"model_type": "gemma3_text", "head_dim": 16, "query_pre_attn_scalar": 9, "sliding_window": WINDOW}
LONGROPE = {"type": "longrope", "short_factor": [1.0, 1.4, 1.9], "long_factor": [1.7, 3.0, 6.0]}
PHI = {"model_type": "phi3", "rope_theta": 500.0, "partial_rotary_factor": 0.75, "rope_scaling": LONGROPE}
GPT2 = {"model_type": "gpt2", "vocab_size": 384, "n_embd": 32, "n_inner": 40, "n_layer": 3, "n_head": 4, "n_positions": 528, "layer_norm_epsilon": 0.01, "bos_token_id": None, "eos_token_id": None}
NEOX = {"model_type": "gpt_neox", "num_key_value_heads": 4, "rotary_pct": 0.5, "rotary_emb_base": 500, "layer_norm_eps": 0.01}
MIXTRAL = {"model_type": "mixtral", "intermediate_size": 16, "num_local_experts": 5, "num_experts_per_tok": 2, "rope_theta": 500.0}
VISION = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1, "image_size": 4, "patch_size": 2}

# Each config is written as it stands here, so that both spellings of the RoPE settings are read.
MODELS = {
    "llama": ("bfloat16", {"model_type": "llama", "rope_theta": 500.0, "attention_bias": True, "mlp_bias": True, "tie_word_embeddings": True}),
    "llama3": ("float16", {"model_type": "llama", "rope_theta": 500.0, "rope_scaling": LLAMA3, "head_dim": 16}),
    "mistral": ("float32", {"model_type": "mistral", "sliding_window": WINDOW, "rope_scaling": {"type": "linear", "factor": 4.0}}),
    "qwen2": ("bfloat16", {"model_type": "qwen2", "use_sliding_window": True, "sliding_window": WINDOW, "max_window_layers": 2, "rope_scaling": YARN}),
    "qwen3": ("bfloat16", {"model_type": "qwen3", "head_dim": 16, "rope_parameters": {**YARN, "rope_theta": 900.0, "beta_fast": 8, "truncate": False}}),
    "olmo2": ("bfloat16", {"model_type": "olmo2", "rope_theta": 500.0}),
    "olmo3": ("bfloat16", {"model_type": "olmo3", "rope_theta": 500000.0, "sliding_window": WINDOW, "rope_scaling": {**YARN, "attention_factor": 1.3}, "layer_types": ["sliding_attention", "full_attention", "sliding_attention"]}),
    "gemma3": ("bfloat16", {**GEMMA, "sliding_window_pattern": 2, "rope_theta": 900.0, "rope_local_base_freq": 50.0, "rope_scaling": {"rope_type": "linear", "factor": 8.0}}),
    "gemma3-multimodal": ("bfloat16", {**GEMMA, "layer_types": ["full_attention", "sliding_attention", "sliding_attention"], "rope_parameters": {"full_attention": {"rope_type": "linear", "factor": 8.0, "rope_theta": 900.0}, "sliding_attention": {"rope_type": "default", "rope_theta": 50.0}}}),
    "smollm3": ("bfloat16", {"model_type": "smollm3", "rope_theta": 500.0, "no_rope_layers": [1, 0, 1]}),
    "granite": ("bfloat16", {"model_type": "granite", "embedding_multiplier": 3.0, "attention_multiplier": 0.2, "residual_multiplier": 0.4, "logits_scaling": 1.6}),
    "phi3": ("bfloat16", {**PHI, "original_max_position_embeddings": 96, "sliding_window": WINDOW}),
    "gemma2": ("bfloat16", {**GEMMA, "model_type": "gemma2", "attn_logit_softcapping": 4.0, "final_logit_softcapping": 5.0}),
    "gpt2": ("float32", GPT2),
    "gpt_neox": ("float16", NEOX),
    "qwen3_moe": ("bfloat16", {"model_type": "qwen3_moe", "num_experts": 6, "num_experts_per_tok": 3, "moe_intermediate_size": 16, "mlp_only_layers": [1]}),
    "mixtral": ("bfloat16", MIXTRAL),
}


def write_checkpoint(folder, dtype, fields, **saving):
    name = folder.name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    config = fields if fields is GPT2 else {**SIZES, **fields}
    if name.endswith("multimodal"):
        config = {"model_type": "gemma3", "text_config": config, "vision_config": VISION, "mm_tokens_per_image": 1}
    text = json.dumps(config, indent=2) + "\n"
    (folder / "config.json").write_text(text)
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(AutoConfig.from_pretrained(folder))
    for key, parameter in model.named_parameters():
        offset = 1.0 if ("norm" in key or "ln_" in key) and key.endswith("weight") and "gemma" not in name else 0.0
        parameter.data = offset + 0.3 * torch.randn_like(parameter)
    model.to(getattr(torch, dtype)).save_pretrained(folder, max_shard_size="60KB" if name == "qwen3" else "1GB", **saving)
    (folder / "config.json").write_text(text)
    (folder / "generation_config.json").unlink()
    return folder


if __name__ == "__main__":
    tokenizer = tiny_tokenizers.write_all()
    prompt, needle = story_tokens(tokenizer)
    # Forcing words of the needle gives the token-matching score something to find in random weights.
    answer = prompt[needle[0] : needle[1]][-6:]
    for name in sys.argv[1:] or MODELS:
        folder = write_checkpoint(FIXTURES / "models" / name, *MODELS[name])
        write_json(folder / "expected.json", *measure(load(folder), tokenizer, prompt, answer, needle, [[0, 1], [1, 2], [1, 3], [2, 0]]))
