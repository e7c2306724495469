## Every screen

tab-cube = Cube
tab-hanoi = Hanoi
too-small = The window is too small. It needs { $columns } columns and { $rows } rows.
help-title = Help
more-below = ↓ more
confirm-quit-title = Quit?
confirm-quit = The timer is still running on the Cube tab.
unknown-command = There is no command “{ $name }”. Tab completes a name.
takes-no-argument = Nothing may follow :{ $name }.
not-one-of = “{ $found }” is not one of: { $names }.
nowhere-to-paste = Paste moves on the Cube tab, or into a : command.
korean-keyboard = The Korean keyboard is on, so keys arrive late. Press 한/영.
farewell =
    Elapsed time: { $time }
    Moves: { $moves }
    Thank you for playing!

## Footer

hint-help = help
hint-run = run
hint-complete = complete
hint-cancel = cancel
hint-scroll = scroll
hint-close = close
hint-quit = quit
hint-stay = stay
hint-apply = apply
hint-clear = clear
hint-recall = earlier lines
hint-undo-redo = undo/redo
hint-keys = keys
hint-command = command
hint-again = go again
hint-give-up = give up
hint-scramble = scramble
hint-play = play
hint-pause = pause
hint-step = step
hint-speed = speed
hint-disks = disks
hint-start-end = start/end

## Actions

scope-everywhere = Everywhere
scope-browsing = Where letters do not turn the cube
scope-cube = On the cube
scope-hanoi = Tower of Hanoi
action-help = Show or hide this help
action-command = Type a command; Tab completes it
action-next-tab = Next tab
action-previous-tab = Previous tab
action-undo = Undo, or step back
action-redo = Redo, or step forward
action-start = Go to the first move
action-end = Go to the last move
action-cancel = Close, cancel or give up
action-lang = Language
action-scheme = Colour scheme
action-repaint = Draw the screen again
action-suspend = Go to the shell; fg comes back
action-quit = Quit; so does Q at CUBE>
action-leave = Quit, asking first during an attempt
action-scramble = Scramble: fully, by N moves, or as given
action-show-scramble = Show the whole scramble
action-reset = A solved cube, in free play
action-size = Change the cube's size
action-keys = How the keyboard turns the cube
action-scroll-up = Scroll the history up
action-scroll-down = Scroll the history down
action-play = Play or pause
action-faster = Faster
action-slower = Slower
action-speed = Moves a second, such as 0.5 or 1e9
action-more-disks = One disk more
action-fewer-disks = One disk fewer
action-disks = Set the number of disks

## Cube tab

guide-cube =
    U D L R F B turn the up, down, left, right, front and back face clockwise, as seen facing it. R' turns the other way, R2 twice.
    Rw or r takes two layers, M E S the middle one, x y z the whole cube. (R U)3 repeats, and [R, U] is R U R' U'.
invitation = Press { $scramble } to scramble the cube, or try some moves first.
primer-title = Notation
primer =
    U up      D down
    L left    R right
    F front   B back
    {""}
    R   clockwise
    R'  anticlockwise
    R2  half a turn
    {""}
    x y z  the whole cube
keys-typed = typed keys
keys-letters = letter keys
keys-typed-about = Typed keys: write moves, then press Enter.
keys-letters-about = Letter keys: each key turns at once. A digit first takes that many layers.
keys-typed-placeholder = type moves such as R U R' U' and press Enter
keys-letters-placeholder = u d l r f b m e s x y z turn at once; with Shift, the other way
wide-turn-pending = the next face turn takes { $layers } layers
move-count = { $moves } { $moves ->
        [one] move
       *[other] moves
    }
preview-then-quit = { $moves } { $moves ->
        [one] move
       *[other] moves
    }, then quit
quarter-turns = { $turns } quarter { $turns ->
        [one] turn
       *[other] turns
    }
quarter-turns-undone = { $turns } QTM · { $undone } undone
history = History
time = Time
scramble = Scramble
scramble-folded = … { $key } shows all
no-scramble = This cube has no scramble.
no-room-for-cube = Make the window larger to see this cube.
stage-free = free play
stage-ready = starts on your first turn
stage-running = solving
stage-solved = solved
congratulations = Congratulations!
solved-in = { $time } in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
solved-quietly = The cube is solved.
was-reset = A solved cube. { $undo } brings the last one back.
gave-up = You gave up; this is free play now. { $undo } takes that back.
earlier-cube = Back on the cube you had before. { $redo } returns.
nothing-to-undo = Nothing to undo.
nothing-to-redo = Nothing to redo.
attempt-running = The timer is running. Solve the cube, or give up with { $give_up }.
bad-size = The size must be from 2 to 7.
bad-scramble-length = A scramble has from 1 to { $limit } moves.
scramble-is-solved = That scramble leaves the cube solved.

## Notation

notation-unknown = “{ $found }” is not a move. Faces are U D L R F B.
notation-stray-suffix = A number or ' goes straight after its move, as in R2 or R'.
notation-huge-number = That number is too large.
notation-no-such-layer = No such layer: this cube has { $layers } layers.
notation-backward-range = A range of layers starts with the smaller number, as in 2-3Rw.
notation-no-middle = This cube has no middle layer; { $inner } turns all the inner ones.
notation-unclosed = This bracket is not closed.
notation-unopened = This bracket has no partner before it.
notation-unclosed-comment = This comment needs its */.
notation-stray-separator = Square brackets take one comma or colon: [A, B] or [A: B].
notation-repeat-or-rotation = Write (R U)2 to repeat, or (R U) x2 to rotate.
notation-too-long = That is more than the limit of 1 MiB of text.
notation-too-deep = Brackets go at most { $limit } deep.
notation-too-many-moves = That expands past the limit of { $limit } moves.

## Hanoi tab

guide-hanoi = Move the tower to the last peg, one disk at a time, and never put a disk on a smaller one.
hanoi-goal = The whole tower has to reach the last peg.
hanoi-status = { $disks } { $disks ->
        [one] disk
       *[other] disks
    } · { $speed }/s
moves = Moves
disk = disk { $disk }
move-of = Move { $made } of { $total }
disk-moves = Disk { $disk } goes from peg { $from } to peg { $to }.
bad-disks = The number of disks must be from 1 to 100.
bad-speed = Give moves a second, from 0.01 up: 0.5, 20, 1e9 or max.

## Command line

needs-terminal = The full-screen app needs a terminal. “twistack plain” plays line by line.
flag-before-command = That flag is for the full-screen app. A command's own flags go after its name.
cannot-read = Cannot read { $file }: { $reason }
at-line-column = line { $line }, column { $column }: { $message }
bad-disk-count = “{ $found }” is not a number of disks from 0 to 10000.
plain-menu = Type 0 for free play, or 1 to solve a scramble. Q quits.
plain-bad-choice = That is neither 0 nor 1.
plain-congratulations = Congratulations! The cube is solved.
