"""Usage: baseline.py JOB.json. Times the paper's protocols in plain transformers, one prompt at a time, as its authors run them."""

import json
import resource
import sys
import time
from contextlib import ExitStack

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer


def load(name, dtype, device):
    return AutoModelForCausalLM.from_pretrained(name, dtype=getattr(torch, dtype), attn_implementation="sdpa").to(device).eval()


class Baseline:
    def __init__(self, name, dtype, device):
        self.model, self.tokenizer, self.device = load(name, dtype, device), AutoTokenizer.from_pretrained(name), device
        self.attentions = [layer.self_attn for layer in self.model.model.layers]
        self.width = self.attentions[0].head_dim
        self.means = torch.zeros(len(self.attentions), self.model.config.num_attention_heads * self.width, device=device)

    def encode(self, text):
        return self.tokenizer(text, add_special_tokens=False)["input_ids"]

    def run(self, tokens, cache=None, use_cache=True, **options):
        return self.model(torch.tensor([tokens], device=self.device), past_key_values=cache, use_cache=use_cache, **options)

    def detect(self, scorer, tokens, needle, answer):
        """Prefills with fused attention, then feeds the answer a token at a time with eager attention."""
        (start, end), gold = needle, self.encode(answer)
        cache = self.run(tokens[:-1]).past_key_values
        self.model.set_attn_implementation("eager")
        scores = 0
        for fed, token in zip([tokens[-1], *gold], gold):
            weights = torch.cat(self.run([fed], cache, output_attentions=True).attentions)[:, :, -1].float()
            if scorer == "wu":
                top = weights.argmax(-1)
                scores += (top >= start) & (top < end) & (torch.tensor(tokens + gold, device=self.device)[top] == token)
                continue
            for index, attention in enumerate(self.attentions if scorer == "locos" else []):
                values = cache.layers[index].values[0].repeat_interleave(attention.num_key_value_groups, 0)
                weights[index] *= (values @ (self.model.lm_head.weight[token] @ attention.o_proj.weight).view(-1, self.width, 1))[..., 0]
            inside = weights[..., start:end].sum(-1)
            scores += inside - (end - start) / (weights.shape[-1] - end + start) * (weights.sum(-1) - inside)
        self.model.set_attn_implementation("sdpa")

    def calibrate(self, tokens):
        with ExitStack() as hooks:
            for attention, mean in zip(self.attentions, self.means):
                hooks.enter_context(attention.q_proj.register_forward_hook(lambda _m, _i, out, mean=mean: (mean.copy_(out[0].mean(0)), None)[1]))
            self.run(tokens)

    def decode(self, tokens, limit, stops):
        output = self.run(tokens)
        for _ in range(limit - 1):
            token = output.logits[0, -1].argmax().item()
            if token in stops:
                break
            output = self.run([token], output.past_key_values)

    def answer(self, tokens, heads, limit):
        def replace(layer, head):
            def hook(_module, _inputs, out):
                out[..., head * self.width : (head + 1) * self.width] = self.means[layer, head * self.width : (head + 1) * self.width]

            return self.attentions[layer].q_proj.register_forward_hook(hook)

        with ExitStack() as hooks:
            for head in heads:
                hooks.enter_context(replace(*map(int, head.split("-"))))
            self.decode(tokens, limit, [self.encode("\n")[-1], self.tokenizer.eos_token_id])

    def generate(self, prompt, output):
        """As many tokens as `output` has."""
        self.decode(prompt, len(self.encode(output)), [])

    def patch(self, tokens, answer):
        """One of the passes of patching, which all cost the same: the whole network, with one head's output overwritten."""

        def hook(_module, inputs):
            inputs[0][..., : self.width] = 0

        with self.attentions[0].o_proj.register_forward_pre_hook(hook):
            self.run(tokens + self.encode(answer), use_cache=False)


def timed(baseline, kind, **step):
    started = time.perf_counter()
    getattr(baseline, kind)(**step)
    if baseline.device == "cuda":
        torch.cuda.synchronize()
    return time.perf_counter() - started


@torch.inference_mode()
def main():
    job = json.load(open(sys.argv[1]))
    torch.set_num_threads(job["threads"])
    started = time.perf_counter()
    baseline = Baseline(job["model"], job["dtype"], job["device"])
    baseline.decode(list(range(64)), 3, [])
    loading = time.perf_counter() - started
    # On a GPU the first run of a shape also chooses kernels and grows the allocator, which a long study would not repeat.
    runs = 2 if baseline.device == "cuda" else 1
    seconds = [min(timed(baseline, **step) for _ in range(runs)) for step in job["steps"]]
    print(json.dumps({"seconds": seconds, "loading": loading, "residentGb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9}))


if __name__ == "__main__":
    main()
