"""Two people at one copy of Forog, with time passing only when a test says so."""

import forog
from forog.cli.playing import resume
from forog.flow import offers
from forog.flow.controller import Controller
from forog.flow.core import actions as act
from forog.flow.modes.study import Continue, DeleteLine
from forog.flow.storage.saver import Saver
from forog.records import Record, read_record

PATIENCE = 60  # Seconds, so that a busy machine is never taken for a slow disk.
STEPS = {
    "u": act.Undo(),
    "y": act.Redo(),
    "home": act.GoTo(0),
    "i": act.NextSideLine(),
    "study": act.OpenStudy(),
    "game": act.Leave(),
    "on": act.PlayOn(),
    "continue": Continue(),
    "delete": DeleteLine(),
    "comment": act.Comment("so"),
    "resign": act.Resign(),
    "r": act.Rematch(),
    "k": act.Rematch(evened=True),
    "draw": act.OfferDraw(),
    "hint": act.Hint(),
    "analyse": act.Analyse(),
    "review": act.OpenReview(),
    "puzzle": act.OpenPuzzles(),
    "lessons": act.OpenLessons(),
    "menu": act.Show(act.Page.MENU),
    "help": act.Show(act.Page.HELP),
    "close": act.Close(),
    "pause": act.Pause(),
    "resume": act.Resume(),
    "quit": act.Quit(),
    "skip": act.Skip(),
    "previous": act.Previous(),
}


def action_of(step):
    return STEPS.get(step) or act.Play(forog.parse_move(step))


def think(controller):
    """Let the computer do all that somebody is waiting for."""
    while (job := controller.job) and not job.is_background:
        controller.answer(job, job.run(lambda: False, lambda _: None))


class Evening:
    def __init__(self, text="", **options):
        self.now = 1000.0
        self.controller = Controller(
            read_record(text), Saver(PATIENCE), lambda: self.now, **options
        )

    @classmethod
    def opening(cls, path):
        evening = cls()
        assert not evening.controller.do(act.Open(path))
        return evening

    def play(self, steps):
        """Take some steps, and give the first refusal.

        A number is so many seconds passing, `think` answers the jobs, and `[x]` presses a key.
        """
        refusal = None
        for step in steps.split():
            if step.isdigit():
                self.now += int(step)
                self.controller.tick()
            elif step == "suspend":
                self.controller.save_before_stopping()
            elif step == "think":
                think(self.controller)
            elif step.startswith("["):
                action = offers.action_of_key(self.controller, step.strip("[]"))
                refusal = self.controller.do(action) if action else act.ignored
            else:
                refusal = self.controller.do(action_of(step))
            if refusal:
                break
        self.controller.saver.wait()
        return refusal and refusal()

    def next_day(self):
        """Start again as after a kill: nothing more is saved."""
        self.now = 5.0
        self.controller = Controller(Record(), Saver(PATIENCE), lambda: self.now)
        resume(self.controller)

    @property
    def scene(self):
        return self.controller.scene

    @property
    def state(self):
        return self.controller.state

    @property
    def said(self):
        return " ".join(sentence.text for sentence in self.scene.sentences)

    @property
    def times(self):
        return tuple(map(self.controller.seconds_left, "AB"))
