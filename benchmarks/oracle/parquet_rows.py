"""Writes tests/fixtures/parquet with pyarrow, so that the reader is tested on files that it had no part in."""

import json
from datetime import date
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

OUT = Path(__file__).parents[2] / "tests" / "fixtures" / "parquet"

# Every row is invented, and was written by a language model.
PARAGRAPHS = [
    {"idx": 0, "title": "Orsk Point", "paragraph_text": "Orsk Point lies in Vessen.", "is_supporting": True},
    {"idx": 1, "title": "Lumley", "paragraph_text": "Lumley has a theatre.", "is_supporting": False},
    {"idx": 2, "title": "Vessen", "paragraph_text": "Vessen is ruled from Zelník.", "is_supporting": True},
]
MUSIQUE = {
    "id": "2hop__1_2",
    "paragraphs": PARAGRAPHS,
    "question": "From where is the land of Orsk Point ruled?",
    "answer": "Zelník",
    "answer_aliases": ["Zelnik"],
    "answerable": True,
}
TABLES = {
    "musique": [MUSIQUE],
    "musique-columns": [{**MUSIQUE, "paragraphs": {key: [p[key] for p in PARAGRAPHS] for key in PARAGRAPHS[0]}}],
    "babilong": [{"input": "Mary went to the garden.", "question": "Where is Mary? ", "target": "garden"}],
    "controls": [
        {"question": "Which country is Lyon in?", "answer": "France", "source": "city_country", "index": 0},
        {"question": "What is (1 - 4) * 2?", "answer": "-6", "source": "arithmetic", "index": 1},
    ],
}
TRIALS = [
    {"id": 7, "tokens": [5, 6, 7], "needle": [1, 3], "answer": " 東京", "cluster": None},
    {"id": 8, "tokens": [9, 10], "needle": [0, 1], "answer": "x", "cluster": "c"},
]

OUT.mkdir(exist_ok=True)
for name, rows in TABLES.items():
    pq.write_table(pa.Table.from_pylist(rows), OUT / f"{name}.parquet", store_schema=False)
for codec in ["snappy", "gzip", "zstd", "brotli"]:
    path = OUT / f"trials-{codec}.parquet"
    pq.write_table(pa.Table.from_pylist(TRIALS), path, compression=codec, row_group_size=1, store_schema=False)
pq.write_table(pa.table({"answer": ["x"] * 1_000_001}), OUT / "too-many-rows.parquet", compression="zstd")
TYPED = {
    "decimal": [Decimal("19.90")],
    "single": pa.array([19.9], pa.float32()),
    "long": pa.array([12345678901234567891], pa.uint64()),
    "date": [date(2024, 3, 5)],
}
pq.write_table(pa.table(TYPED), OUT / "typed.parquet", store_schema=False)

# Files to damage, with empty cells, lists, booleans and several pages a column.
PAGES = [
    {"a": None if row % 7 == 0 else f"東京 {row % 5}", "b": list(range(row % 4)), "c": row % 3 == 0} for row in range(40)
]
for codec in ["none", "snappy", "gzip", "zstd", "brotli"]:
    for version in [1, 2]:
        for checksums in [False, True]:
            pq.write_table(
                pa.Table.from_pylist(PAGES),
                OUT / f"pages-{codec}-v{version}{'-crc' if checksums else ''}.parquet",
                compression=codec,
                data_page_version=f"{version}.0",
                write_page_checksum=checksums,
                max_rows_per_page=24,
                write_statistics=False,
                store_schema=False,
            )
(OUT / "rows.json").write_text(json.dumps({**TABLES, "trials": TRIALS, "pages": PAGES}, ensure_ascii=False) + "\n")
