"""Runs the (2D)²PCA + RBM ensemble on Apache Spark, in local mode. See docs/models/pca2d-rbm.md.

    python scripts/spark-ensemble.py SPLITS --data TEST [--check] [flags of `rbm-lab map`]

SPLITS is a folder with a file of lines for each mapper.
"""

import argparse
import os
import shlex
import subprocess
import sys
from pathlib import Path

PROGRAM = ["node", str(Path(__file__).resolve().parent.parent / "build/cli/main.js")]

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False)
parser.add_argument("splits", type=Path)
parser.add_argument("--data", required=True, help="what the reducer classifies")
parser.add_argument("--check", action="store_true", help="also run the same commands without Spark, and compare")
args, map_flags = parser.parse_known_args()

files = sorted(args.splits.resolve().iterdir())
mapper = [*PROGRAM, "map", *map_flags]
reducer = [*PROGRAM, "reduce", "--data", args.data, "--answers"]

os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
os.environ["PYSPARK_PYTHON"] = sys.executable
from pyspark import SparkConf, SparkContext  # noqa: E402

settings = {
    "spark.master": "local[2]",
    "spark.app.name": "rbm-lab",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
}
with SparkContext(conf=SparkConf().setAll(settings.items())) as spark:
    # One partition a file, however large, so that Spark and --check see the same splits.
    splits = spark.union([spark.textFile(file.as_uri(), 1).coalesce(1) for file in files])
    members = splits.pipe(shlex.join(mapper), checkCode=True)
    output = members.repartition(1).pipe(shlex.join(reducer), checkCode=True).collect()

print("\n".join(line for line in output if not line[0].isdigit()))

if args.check:
    def run(command, given):
        return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout

    local = run(reducer, b"".join(run(mapper, file.read_bytes()) for file in files)).decode().splitlines()
    if local != output:
        sys.exit("Spark's output differs from the local ensemble's.")
    print(f"All {len(output)} lines equal the local ensemble's.")
