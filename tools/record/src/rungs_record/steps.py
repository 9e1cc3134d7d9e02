"""Seeded steps for a started engine: batches around its own sizes, within its scheduler's limits."""

from random import Random

from .cases import Json


def drafts_scheduled(args: Json, most: int, requests: int) -> int:
    """The drafts that the format gives each decode: with a table of lengths, those of the batch's row."""
    rows = args.get("speculative_config", {}).get("num_speculative_tokens_per_batch_size", [])
    lengths = [length for first, _, length in rows if first <= requests and args.get("data_parallel_size", 1) == 1]
    return min([most, *lengths[-1:]])


def _near(random: Random, sizes: list[int]) -> int:
    size = random.choice([random.choice(sizes), random.choice(sizes[:8]), sizes[-1]])
    return size + random.choice([-3, -1, 0, 0, 1, 1, 2, 5])


def _batch(random: Random, kind: str, ladder: list[int], limits: Json) -> Json:
    width = limits["drafts"] + 1
    # A drafter may add this many tokens to each request, and those come out of the same budget.
    reserve = width if limits["drafts"] else 0
    most = min(limits["requests"], limits["tokens"] // (width + reserve)) if limits["decodes"] else 0
    sizes = ladder or [4, 16, 64, 300]
    if kind in ("decode", "full") and most:
        wanted = most if kind == "full" else _near(random, sizes) // width
        return {"decodes": max(1, min(most, wanted)), "prefills": []}

    tokens = max(
        1, min(limits["tokens"], sizes[-1] + random.randint(1, 200) if kind == "long" else _near(random, sizes))
    )
    decodes = random.randint(0, max(0, min(most - 1, (tokens - 1) // width, 48)))
    left = min(tokens - decodes * width, limits["tokens"] - decodes * (width + reserve) - 2 * reserve)
    chunks = [left]
    if kind == "lookalike":
        chunks = [min(left, width)]
    elif left > 3 and decodes + 2 <= limits["requests"] and random.random() < 0.3:
        chunks = [left // 3, left - left // 3]
    return {"decodes": decodes, "prefills": [max(1, min(chunk, limits["length"] - 2 * width)) for chunk in chunks]}


def generate_steps(seed: str, args: Json, ladder: list[int], limits: Json) -> list[Json]:
    random = Random(seed)
    steps = []
    for kind in ["decode", "full", "mixed", "decode", random.choice(["long", "long", "mixed", "lookalike"])]:
        ranks = [_batch(random, kind, ladder, limits)]
        for _ in range(1, args.get("data_parallel_size", 1)):
            other = random.choice(["idle", "decode", "decode", kind])
            ranks.append({"decodes": 0, "prefills": []} if other == "idle" else _batch(random, other, ladder, limits))
        for batch in ranks:
            adapters = min(args.get("max_loras", 1), batch["decodes"] + len(batch["prefills"]))
            if args.get("enable_lora") and adapters and random.random() < 0.6:
                batch["loras"] = random.randint(1, adapters)
        random.shuffle(ranks)
        steps.append({"ranks": ranks})
    return steps
