"""Places the boxes of a graph so that lines are short, cross seldom, and pass behind no box. The same every time."""

import networkx as nx
import numpy as np

_GAP = np.array([16.0, 16.0])  # between boxes; all lengths are in points
_CLEARANCE = 7.0  # between a box and a line that does not end in it
_PART_GAP = 30.0
_MOST_BOX_LINE_PAIRS = 60_000


def placed(sizes: np.ndarray, edges: list[tuple[int, int]], page_width: float) -> np.ndarray:
    """The centre of each box. Parts that no line joins stand side by side, the largest first, and y runs downward."""
    graph = nx.empty_graph(len(sizes))
    graph.add_edges_from(edges)
    parts = sorted(map(sorted, nx.connected_components(graph)), key=lambda part: (-len(part), part))
    centres, extents = np.zeros((len(sizes), 2)), []
    for part in parts:
        own = _connected(
            nx.relabel_nodes(graph.subgraph(part), {node: at for at, node in enumerate(part)}), sizes[part], page_width
        )
        centres[part] = own - (own - sizes[part] / 2).min(axis=0)
        extents.append((centres[part] + sizes[part] / 2).max(axis=0))
    area = sum((extent + _PART_GAP).prod() for extent in extents)
    width = max(page_width, np.sqrt(area), *(extent[0] for extent in extents))
    shelves: list[list[int]] = [[]]
    for at, extent in enumerate(extents):
        taken = sum(extents[other][0] + _PART_GAP for other in shelves[-1])
        starts_lone = at and len(parts[at]) == 1 < len(parts[at - 1])
        if shelves[-1] and (taken + extent[0] > width or starts_lone):
            shelves.append([])
        shelves[-1].append(at)
    top = 0.0
    for shelf in shelves:
        height = max(extents[at][1] for at in shelf)
        left = -sum(extents[at][0] + _PART_GAP for at in shelf) / 2
        for at in shelf:
            centres[parts[at]] += left, top + (height - extents[at][1]) / 2
            left += extents[at][0] + _PART_GAP
        top += height + (_PART_GAP if len(parts[shelf[0]]) > 1 else _GAP[1])
    return centres


def _connected(graph: nx.Graph, sizes: np.ndarray, page_width: float) -> np.ndarray:
    count = len(sizes)
    if count == 1:
        return np.zeros((1, 2))
    ends, steps = np.array(sorted(map(sorted, graph.edges))), np.zeros((count, count))
    for node, lengths in nx.all_pairs_shortest_path_length(graph):
        steps[node, list(lengths)] = list(lengths.values())
    layouts, stress = _least_stress(steps, starts=24 if count <= 25 else 4 if count <= 150 else 1)
    degree = 2 * len(ends) / count
    across = (sizes[:, 0].mean() + np.interp(count, (4, 12, 40), (120, 70, 40))) * max(1, np.sqrt(degree / 3))
    unit = np.array([across, max(0.7 * across, sizes[:, 1].mean() + 40)])
    candidates = []
    for at in np.argsort(stress.round(6), kind="stable")[: 6 if count <= 25 else 1]:
        flat = _levelled(layouts[at]) * unit
        if np.ptp(flat[:, 0]) > page_width:  # The page can grow only downward.
            flat = _levelled(layouts[at])[:, ::-1] * unit
            squeeze = np.clip(np.ptp(flat[:, 0]) / page_width, 1, 1.5)
            flat *= 1 / squeeze, np.sqrt(squeeze)
        centres = _spread(flat, sizes, ends)
        faults = _crossings(centres, ends) + 4 * _hidden(centres, sizes, ends)[0].sum() if count <= 25 else 0
        candidates.append((faults + stress[at] / max(stress.min(), 1e-3), len(candidates), centres))
    return min(candidates)[2]


def _least_stress(steps: np.ndarray, starts: int) -> tuple[np.ndarray, np.ndarray]:
    """Stress majorisation (Gansner, Koren and North 2004), from classical scaling and from seeded random places."""
    count = len(steps)
    weights = np.divide(1, steps**2, out=np.zeros_like(steps), where=steps > 0)
    inverse = np.linalg.inv(np.diag(weights.sum(axis=1)) - weights + 1 / count)
    points = np.random.default_rng(0).normal(size=(starts, count, 2))
    centring = np.eye(count) - 1 / count
    values, vectors = np.linalg.eigh(-centring @ steps**2 @ centring / 2)
    points[0] = 0.05 * points[0] + vectors[:, -2:] * np.sqrt(np.abs(values[-2:]))
    lengths = steps[None]
    for _ in range(150 if count <= 150 else 60):
        flat = points[..., 0] + 1j * points[..., 1]
        lengths = np.abs(flat[:, :, None] - flat[:, None])
        pull = weights * steps / np.maximum(lengths, 1e-9)
        points = inverse @ (pull.sum(axis=2, keepdims=True) * points - pull @ points)
    return points, (weights * (lengths - steps) ** 2).sum(axis=(1, 2))


def _levelled(points: np.ndarray) -> np.ndarray:
    """Turned so that it is widest from left to right, with the first box toward the top left."""
    points = points - points.mean(axis=0)
    points = points @ np.linalg.svd(points, full_matrices=False)[2].T
    return points * np.where(points[0] > 1e-6, -1, 1)


def _spread(centres: np.ndarray, sizes: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Pushes boxes off each other and off lines. While they still overlap, the whole drawing grows a little."""
    room = (sizes[:, None] + sizes[None]) / 2 + _GAP
    order = np.sign(np.subtract.outer(*[np.arange(len(sizes))] * 2))[..., None]
    minds_lines = len(sizes) * len(ends) <= _MOST_BOX_LINE_PAIRS
    for round_ in range(300):
        apart = centres[:, None] - centres[None] + 1e-3 * order
        depth = room - np.abs(apart)
        overlap = (depth > 0).all(axis=2) & (order[..., 0] != 0)
        is_shorter = depth <= depth[..., ::-1]
        push = (np.sign(apart) * (depth / 2 + 0.5) * (is_shorter & overlap[..., None])).sum(axis=1)
        if minds_lines and round_ < 60:
            push += _hidden(centres, sizes, ends)[1]
        if not push.any():
            break
        centres = (centres + np.clip(push, -12, 12)) * (1.004 if overlap.any() else 1)
    return centres


def _hidden(centres: np.ndarray, sizes: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Which lines pass behind which boxes, and the push on each box that helps to clear them."""
    start, run = centres[ends[:, 0]], centres[ends[:, 1]] - centres[ends[:, 0]]
    length = np.maximum(np.hypot(*run.T), 1e-9)
    normal = run[:, ::-1] * [-1, 1] / length[:, None]
    along = (centres @ run.T - (start * run).sum(axis=1)) / length**2
    side = centres @ normal.T - (start * normal).sum(axis=1)
    depth = sizes / 2 @ np.abs(normal).T + _CLEARANCE - np.abs(side)
    behind = (depth > 0) & (along > 0) & (along < 1)
    behind[ends.T, np.arange(len(ends))] = False
    force = np.where(behind, np.where(side < 0, -1, 1) * (0.3 * depth + 0.5), 0)
    push = force @ normal
    for end, share in zip(ends.T, (1 - along, along), strict=True):
        np.subtract.at(push, end, (force * share).sum(axis=0)[:, None] * normal)
    return behind, push


def _crossings(centres: np.ndarray, ends: np.ndarray) -> int:
    first, second = (centres[end] @ np.array([1, 1j]) for end in ends.T)
    sides = [np.imag((point[None] - first[:, None]) * np.conj(second - first)[:, None]) for point in (first, second)]
    straddles = sides[0] * sides[1] < -1e-3
    return int((straddles & straddles.T).sum()) // 2
