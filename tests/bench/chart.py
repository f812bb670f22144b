"""Draws the first table of docs/speed.md as docs/images/speed.png."""

import re

import matplotlib.pyplot as plt

from support.user import ROOT

ROW = re.compile(r"^\| ([^|]+) \| ([^|]+), ([\d.]+) s \| ([\d.]+) s \|", re.MULTILINE)

rows = ROW.findall((ROOT / "docs/speed.md").read_text())
figure, plots = plt.subplots(len(rows), figsize=(7.5, 1.25 * len(rows)), layout="constrained")
for plot, (title, other, theirs, ours) in zip(plots, rows, strict=True):
    bars = plot.barh([other, "cudawizard"], [float(theirs), float(ours)], color=["#b0b4ba", "#2f7d32"])
    plot.bar_label(bars, fmt="%.1f s", padding=4)
    plot.set_title(title, loc="left", fontsize=11, fontweight="bold")
    plot.set_xticks([])
    plot.tick_params(left=False)
    plot.margins(x=0.12)
    plot.spines[:].set_visible(False)
figure.savefig(ROOT / "docs/images/speed.png", dpi=110)
