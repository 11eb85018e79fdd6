"""The flow of play, which the board and line mode share. Start at `controller.py`.

controller.py   owns the state, and is the only way to change it
files.py        is what the controller reads from the disk, and writes to it
offers.py       reads a mode's table of commands for the front ends
game_list.py    is the list of saved games
modes/          are the things that the board can show, a file each
shared/         is what several modes need
referee/        is fair play and the clocks
core/           is what they all say to each other: state, actions, commands, jobs and scenes
storage/        writes in the background
"""
