# How the files in variant/trained are made. docs/training.md explains it. Games are kept in selfplay/, so that an
# interrupted target goes on. TRAIN_FLAGS is for self-play: --concurrency 16, or --cluster nats://HOST.

TRAINED = variant/trained
TRAIN_FLAGS ?=

# $(call play,GAME,FOLDER,GAMES,FLAGS)
play = bin/careen train play --variant $1 --out selfplay/$1-$2 --games $3 --nodes 300 $4 $(TRAIN_FLAGS)

# The games that share a file of weights, and how many games each plays for it.
games-of = $(or $(games-$1),$1)
games-republicans = republicans republics monarchies
games-jobs = jobs hardtimes expectations
count = $(or $(count-$1),1500)
count-chess = 12000
count-republicans = 6500
count-jobs = 300

weights-%: build ## tune a game's handcrafted evaluation again, as in weights-greasedpig
	$(foreach game,$(call games-of,$*),$(call play,$(game),untuned,$(call count,$*),--evaluation untuned) &&) true
	bin/careen train tune --variant $* --evaluation untuned --every 2 --result 0.5 --hindsight 0 --out $(TRAINED)/$*.json \
		$(foreach game,$(call games-of,$*),selfplay/$(game)-untuned)

# A correction goes on from the one that is built in, which its game's row names after a +.
LEARN_TIME ?= 4m

learned-%: build ## learn a game's correction, as in learned-greasedpig
	bin/careen learn --variant $* --time $(LEARN_TIME) --out selfplay/$*.nnue $(TRAIN_FLAGS)
	cp selfplay/$*.nnue $(TRAINED)/$*.nnue

# Learning charges the first network a fifth of its nodes. One that it has dropped may cost less, and win by the clock.
candidate-%: build ## learn a game, and ship the latest candidate if it wins at equal time
	bin/careen learn --variant $* --time $(LEARN_TIME) --out selfplay/$*.nnue $(TRAIN_FLAGS)
	cp selfplay/$*.learning/*/candidate.nnue selfplay/$*-candidate.nnue
	$(call ship,selfplay/$*-candidate.nnue)

# $(call ship,FILE)
ship = bin/careen match --variant $* --movetime 4 --margin 1000 --opening-turns 4 --max-turns 120 --sprt 0,40 --each "'option.Move Overhead=0'" \
	--engine option.EvalFile=$1 --engine name=shipped | grep 'H1 accepted' && cp $1 $(TRAINED)/$*.nnue

# The games of learning also serve to tune the terms, which then need a new correction. DECAY is 150,000 over the games.
DECAY ?= 30

retuned-%: build ## learn a game, tune its terms on those games, and correct them, as in retuned-marseillais
	bin/careen learn --variant $* --time $(LEARN_TIME) --out selfplay/$*.nnue $(TRAIN_FLAGS)
	bin/careen train tune --variant $* --evaluation written --result 0.3 --out $(TRAINED)/$*.json selfplay/$*.learning/*/0*
	$(MAKE) build
	bin/careen train network --variant $* --correction --width 64 --epochs 5 --rate 0.002 --hindsight 0.95 --decay $(DECAY) \
		--out $(TRAINED)/$*.nnue selfplay/$*.learning/*/0*

# A network first imitates the handcrafted evaluation along random walks from that one's games. Then, again and again, it
# learns from the games so far and plays more. Its games are in selfplay/GAME-N, and it is selfplay/NAME-N.nnue.
generations-chess = 1 2 3 4 5
generations-republicans = 1
played-chess = 12000
played-republicans = 5000
survey-chess = --survey
learn = bin/careen train network --variant $* --hindsight 0.6 $(survey-$*)

network-%: build ## train a network again: network-chess or network-republicans
	$(foreach game,$(call games-of,$*),$(call play,$(game),0,$(played-$*),--evaluation written) &&) true
	test -f selfplay/$*-imitation.nnue || $(learn) --imitate 10 --epochs 2 --rate 0.003 --out selfplay/$*-imitation.nnue $(call runs,0)
	test -f selfplay/$*-0.nnue || $(learn) --eval-file selfplay/$*-imitation.nnue --epochs 4 --out selfplay/$*-0.nnue $(call runs,0)
	for n in $(generations-$*); do last=selfplay/$*-$$((n - 1)).nnue; \
		$(foreach game,$(call games-of,$*),$(call play,$(game),$$n,$(played-$*),--eval-file $$last --seed $$((n + 1))) &&) \
		{ test -f selfplay/$*-$$n.nnue || $(learn) --eval-file $$last --epochs 3 --rate 0.0007 --out selfplay/$*-$$n.nnue $(call runs,[1-$$n]); } || exit; \
	done
	cp selfplay/$*-$(lastword $(generations-$*)).nnue $(TRAINED)/$*.nnue

# Deeper games teach more than as many nodes in shallow ones, and their labels may look further ahead.
GAMES ?= 20000
hindsight-chess = 0.9

further-%: build ## go on with a network that stands alone, and ship it if it wins at equal time, as in further-chess
	bin/careen train play --variant $* --out selfplay/$*-$(seed) --games $(GAMES) --nodes 1000 --seed $(seed) $(TRAIN_FLAGS)
	bin/careen train network --variant $* --evaluation network --survey --epochs 3 --rate 0.0004 --decay 0.3 \
		--hindsight $(or $(hindsight-$*),0.7) --out selfplay/$*-further.nnue selfplay/$*-$(seed)
	$(call ship,selfplay/$*-further.nnue)

# Each network plays other openings.
seed = $(firstword $(shell cksum $(TRAINED)/$*.nnue))
runs = $(foreach game,$(call games-of,$*),selfplay/$(game)-$1)
