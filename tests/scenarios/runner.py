"""Reads and plays the scenarios. Their format is described in docs/scenarios.md."""

import tomllib

import forog

KEYS = {"name": str, "variants": list, "position": str, "moves": list, "expect": dict}
EXPECTATIONS = {"position": str, "outcome": str, "refusal": str, "legal_moves": int, "written": str}
GOING_ON = "going on"
OUTCOMES = {
    None: GOING_ON,
    ("A", "trios"): "A wins by trios",
    ("B", "trios"): "B wins by trios",
    ("A", "resignation"): "A wins by resignation",
    ("B", "resignation"): "B wins by resignation",
    ("A", "time"): "A wins on time",
    ("B", "time"): "B wins on time",
    (None, "repetition"): "draw by repetition",
    (None, "dead"): "draw by dead position",
    (None, "agreement"): "draw by agreement",
}
# These come only from a move built step by step, or from a variant's name.
OUT_OF_REACH = {"score_first", "nothing_to_score", "choice_left", "unknown_variant"}
REFUSALS = [str(reason) for reason in forog.Reason if reason not in OUT_OF_REACH]
STEPS = {
    "A resigns": lambda game: game.resign("A"),
    "B resigns": lambda game: game.resign("B"),
    "A runs out of time": lambda game: game.lose_on_time("A"),
    "B runs out of time": lambda game: game.lose_on_time("B"),
    "draw agreed": lambda game: game.agree_draw(),
}


class ScenarioError(Exception):
    """A scenario that is badly written, or that does not come true."""


def require(condition, problem):
    if not condition:
        raise ScenarioError(problem)


def require_known(what, value, known):
    require(value in list(known), f"unknown {what} {value!r}; choose from: {', '.join(known)}")


def require_table(what, table, types):
    for key, value in table.items():
        require_known(what, key, types)
        require(type(value) is types[key], f"{what} {key!r} must be of type {types[key].__name__}")


def read(path):
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8"))
    except ValueError as error:
        raise ScenarioError(f"not valid TOML: {error}") from None
    for name in tables:
        require_known("table", name, ["scenario"])
    scenarios = tables.get("scenario")
    is_list = scenarios and isinstance(scenarios, list)
    require(is_list and all(isinstance(s, dict) for s in scenarios), "no [[scenario]] table")
    return scenarios


def collect(folder):
    """(label, scenario) for a whole folder. What cannot be run has an error for its scenario."""
    found, files = [], {}
    for path in sorted(folder.glob("*.toml")):
        try:
            scenarios = read(path)
        except ScenarioError as error:
            found.append((path.name, error))
            continue
        for number, scenario in enumerate(scenarios, 1):
            name = str(scenario.get("name", f"{path.name}, number {number}"))
            duplicate = name in files and ScenarioError(f"duplicate name, also in {files[name]}")
            found.append((f"{path.stem}: {name}", duplicate or scenario))
            files.setdefault(name, path.name)
    return found or [(folder.name, ScenarioError("no .toml file"))]


def validate(scenario):
    require_table("key", scenario, KEYS)
    require(scenario.get("name", "").strip(), "no name")
    require(all(isinstance(move, str) for move in scenario.get("moves", [])), "a move must be text")
    for variant in scenario.get("variants", []):
        require_known("variant", variant, forog.Variants._fields)
    expect = scenario.get("expect")
    require(expect, "no expectation")
    require_table("expectation", expect, EXPECTATIONS)
    require_known("outcome", expect.get("outcome", GOING_ON), OUTCOMES.values())
    if "refusal" in expect:
        require_known("refusal", expect["refusal"], REFUSALS)


def play(scenario):
    """The position before the last step, the game, the refusal, and how many steps were tried."""
    variants = forog.parse_variants(",".join(scenario.get("variants", [])))
    before, game, tried = scenario.get("position", str(forog.START)), None, 0
    try:
        game = forog.Game(forog.parse_position(before, variants))
        for step in scenario.get("moves", []):
            before, tried = str(game.position), tried + 1
            game = STEPS[step](game) if step in STEPS else game.play(forog.parse_move(step))
    except forog.ForogError as error:
        return before, game, str(error.reason), tried
    return before, game, None, tried


def run(scenario):
    """Raises `ScenarioError` unless the scenario is well written and comes true."""
    if isinstance(scenario, ScenarioError):
        raise scenario
    validate(scenario)
    moves = scenario.get("moves", [])
    before, game, refusal, tried = play(scenario)
    expected = {"refusal": None, "outcome": GOING_ON} | scenario["expect"]
    got = {"refusal": refusal}
    if game:
        got |= {"position": str(game.position), "outcome": OUTCOMES[game.outcome]}
        got["written"] = str(game.moves[-1]) if game.moves else None
        if "legal_moves" in expected:
            got["legal_moves"] = sum(1 for _ in forog.legal_moves(game.position))
    elif "outcome" not in scenario["expect"]:
        del expected["outcome"]  # An invalid position starts no game.
    problems = [
        f"{key}: expected {value!r}, got {got.get(key)!r}"
        for key, value in expected.items()
        if got.get(key) != value
    ]
    step = f"move {tried}, {moves[tried - 1]}" if tried else "the position"
    if tried < len(moves):
        problems = [f"{step} is refused ({refusal}) before the last move"]
    boards = {
        f"before {step}" if tried else "before": before,
        "expected": expected.get("position"),
        "got": got.get("position"),
    }
    drawings = [f"\n{title}:\n{draw(board)}" for title, board in boards.items() if board]
    require(not problems, "\n".join(problems + drawings))


def draw(position):
    """The ring, clockwise from the top left. It works on text, so as to draw invalid positions."""
    try:
        ring, centre, side = position.split()
        a1, a2, a3, b1, b2, b3 = pots = ring.split("/")
    except ValueError:
        return f"  {position}"
    width = max(map(len, pots))
    return (
        f"  A1 {a1:{width}} > A2 {a2:{width}} > A3 {a3}\n"
        f"  ^  {f'centre {centre}, {side} to move':{2 * width + 8}} v\n"
        f"  B3 {b3:{width}} < B2 {b2:{width}} < B1 {b1}"
    )
