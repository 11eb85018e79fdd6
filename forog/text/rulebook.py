"""The rules, as the help screen and `forog rules` give them: headings, each with its text."""

from forog.text.message import Message

GOAL = (
    Message("The goal"),
    Message(
        "Be the first to bring two trios to the central pot. A trio is all three marbles of "
        "one of your colours."
    ),
)
BOARD = (
    Message("The board"),
    Message(
        "Six pots stand in a ring. Side A has the pots A1, A2 and A3, and the colours ruby "
        "(R), topaz (T) and magenta (M). Side B has B1, B2 and B3, and sapphire (S), emerald "
        "(E) and cyan (C). Each pot starts with three marbles of one of its owner's colours. "
        "Where the game's original French rules are silent, we have decided. Our ruling: "
        "these colours and their places."
    ),
)
PLAY = [
    (
        Message("Sowing"),
        Message(
            "A starts, unless you agree that B does, and then you take turns. On your turn, lift "
            "all the marbles, of any colour, from one of your pots. Drop them clockwise, one in "
            "each of the following pots, on either side, but never in the central pot. You choose "
            "which marble goes where. Nothing is captured, and you cannot pass. Our ruling: on a "
            "full lap, the pot that you lifted gets one too."
        ),
    ),
    (
        Message("Scoring"),
        Message(
            "If the pot that you lift holds 5 marbles or more, of any colours, you may first put "
            "one marble of your own from it in the central pot, for good, and then sow the rest. "
            "Once you have a trio, 4 marbles are enough. Our rulings: a score is part of your one "
            "move; you may score your colours in any order; your opponent still needs 5; and the "
            "game ends as soon as a second trio is complete, with the rest unsown."
        ),
    ),
    (
        Message("Feeding"),
        Message(
            "If your opponent's three pots are empty, your move must drop a marble in one of "
            "them. Such a move always exists. Our ruling: a move that wins need not feed."
        ),
    ),
]
FINER_POINTS = [
    (
        Message("Draws"),
        Message(
            "Our rulings: the game is drawn when the same position, with the same player to move, "
            "stands for the third time. Except in the wood variant, it is also drawn when only "
            "four marbles are left, as nobody can score again. You may also agree a draw, or "
            "resign."
        ),
    ),
    (
        Message("Variant: limit"),
        Message(
            "If more than 5 marbles remain after you score, you sow 5 of them. The others stay "
            "in the pot. Our ruling: you choose which marbles, but not how many."
        ),
    ),
    (
        Message("Variant: wood"),
        Message(
            "After the game's first score, a wooden marble (W) is put in the pot that was lifted. "
            "Nothing can be scored from a pot that holds it. Our rulings: it goes there even if "
            "that pot is not empty; it is then sown like any other, and never scored."
        ),
    ),
    (
        Message("Handicap and clock"),
        Message(
            "Our rulings, each off until you choose it for a new game. With a handicap, a side "
            "starts with up to 5 marbles scored, from its third pot and then its second. With a "
            "clock, your time runs on your turn, from the game's second move. Running out loses."
        ),
    ),
]
EXAMPLE = (
    Message("An example"),
    Message(
        "A2 holds a ruby, two topazes, a magenta and a sapphire: five marbles. A lifts it, "
        "scores a topaz, then drops R in A3, T in B1, M in B2 and S in B3. This move is "
        "written A2:T+RTMS. Without the score it could be A2:TRTMS."
    ),
)

SECTIONS = [GOAL, BOARD, *PLAY, *FINER_POINTS, EXAMPLE]
