## Every screen

tab-cube = Cube
tab-hanoi = Hanoi
tab-timer = Timer
too-small = The window is too small. It needs { $columns } columns and { $rows } rows.
help-title = Help
help-most-used = Most used
more-below = ↓ more
confirm-quit-title = Quit?
confirm-quit = A timer is still running.
confirm-quit-hanoi = Your Hanoi game is not kept after you quit.
confirm-quit-fmc = Your attempt is kept, with its worksheet and the time that is left.
confirm-overwrite-title = Overwrite?
confirm-overwrite = There is already a file { $file }
unknown-command = There is no command “{ $name }”. Try another word for it.
unbound-key = The key { $key } does nothing here. Press { $commands } to search for a command.
palette-title = Commands
palette-placeholder = type what you want to do, or a command
palette-event = Change the event: { $event }
palette-session = { $name } ({ $event })
palette-challenge = Challenge { $number }, with a par of { $par }
palette-value = { $id ->
        [lang-auto] Use the system's language
        [lang-en] Switch to English
        [lang-ko] Switch to Korean (한국어)
        [scheme-wca] Use the standard colours
        [scheme-codesquad] Use CodeSquad's colours
        [scheme-colorblind] Use colours for colour-blind eyes
        [view-auto] Show what fits: the net, or 3D too
        [view-net] Show the flat net
        [view-3d] Show the cube in 3D
        [view-both] Show the net and 3D together
        [camera-corner] Look at the cube from its corner
        [camera-front] Look down from the front, as in csTimer
        [keys-typed] Turn by typing moves, such as r u2
        [keys-letters] Turn with one letter, and Shift reverses
        [keys-speed] Turn with csTimer's speed keys
        [notation-sign] Read moves in the standard notation
        [notation-slice] Read r as one inner layer
        [notation-sarah] Read Sarah's Skewb notation
        [notation-niss] Read fewest-moves write-ups (NISS)
        [coach-beginner] Coach me through the beginner's method
        [coach-cfop] Coach me through CFOP
        [coach-short] Coach me through a short solution
        [entry-keys] Time solves with the space bar
        [entry-typed] Type each time, as read from a mat
        [rules-classic] Let a disk move to any peg
        [rules-cyclic] Let a disk move only round the circle
        [rules-adjacent] Let a disk move only to the next peg
        [panel-pegs] Show only the tower
        [panel-call] Show the recursive call
        [panel-stack] Show the call stack
        [panel-code] Show the code and the stack
        [panel-tree] Show the tree of calls too
        [panel-moves] Show the list of moves
        [panel-graph] Show the graph of all positions
        [panel-count] Show how many moves it takes
        [code-python] Show the code in Python
        [code-cpp] Show the code in C++
        [code-java] Show the code in Java
        [code-rust] Show the code in Rust
        [peg-names-letters] Call the pegs A, B and C
        [peg-names-digits] Call the pegs 1, 2 and 3
        [speed-max] Play the whole solution in three seconds
        [coach-two-look] Coach me through F2L and a two-look last layer
        [real-cube-3x3] Just solve my real 3x3
        [real-cube-2x2] Just solve my real 2x2
        [real-cube-4x4] Just solve my real 4x4
        [real-cube-pyraminx] Just solve my real Pyraminx
        [real-cube-skewb] Just solve my real Skewb
        [course-beginner] Take the beginner's course
        [course-two-look] Get faster: F2L, two-look OLL and PLL, finger tricks
        [course-2x2] Learn to solve the 2x2
        [sheet-beginner] The rules of the beginner's course
        [sheet-two-look] The rules of F2L, two-look OLL and PLL
        [sheet-2x2] The rules of the 2x2 course
        [running-time-tenths] Show the running time in tenths
        [running-time-seconds] Show only whole seconds while solving
        [running-time-hidden] Hide the time while solving
        [inspection-count-down] Count inspection down from 15
        [inspection-count-up] Count inspection up from 0
        [picture-off] Hide the scramble's picture
        [picture-on] Show the scramble's picture
        [odds-real] Cases come up as often as in real solves
        [odds-equal] Every chosen case comes up equally often
        [cases-all] Practise every case
        [cases-slowest] Drill your five slowest cases
        [filter-today] Only today's solves and their figures
        [filter-this-week] Only this week's solves and their figures
        [filter-this-month] Only this month's solves and their figures
        [filter-bests] Only the solves that set a best
       *[other] { $about }: { $value }
    }
# Other words by which people ask for a command. The palette searches them, and never shows them.
palette-keywords = { $id ->
        [connect] bluetooth smart cube gan moyu qiyi gocube giiker stackmat mat pair device
        [mark-solved] reset calibrate sync smart cube state wrong
        [loop] repeat again keep playing forever endless classroom
        [size] bigger smaller larger cube 2x2 4x4
        [disks] bigger smaller taller tower
        [slower] slow down
        [faster] speed up quicker
        [solve] answer for me automatically
        [primary] start over restart
        [cancel] stop clock main menu home
        [solves] scores results times import cstimer
        [help] what do letters mean notation explain
        [labels] show letters
        [start] start over rewind restart beginning
        [scramble] mix shuffle jumble
        [hint] stuck clue
        [challenge] game level easy easier
        [camera-reset] reset view straighten
        [peg] play myself by hand manually
        [settings] options preferences theme mouse open start startup launch on hanoi timer
        [scheme-wca] normal default usual colors
        [scheme-colorblind] color colors colourblind
        [view-3d] solid rotate
        [export] screenshot image
        [undo] mistake take back
        [round] comp competition sim simulation scorecard cutoff bpa wpa
        [target] sub goal under
        [hold] mat stackmat freeze green red delay
        [picture] draw scramble preview image
        [averages] ao25 ao200 mo5 statistics
        [find] search generate algorithm finder batch solver fingertrick
        [trace] bld blindfold memo letters speffz
        [submit] fmc finish done solution
        [cases] filter subset select algorithms
       *[other] {""}
    }
takes-no-argument = :{ $name } takes no argument.
does-nothing-here = :{ $name } does nothing on this screen right now.
not-one-of = “{ $found }” is not one of: { $names }.
nowhere-to-paste = Paste moves or a reconstruction on the Cube tab, scrambles on the Timer tab, or a program's output on the Hanoi tab.
korean-keyboard = The Korean keyboard is on, so keys arrive late. Press 한/영.
farewell =
    Elapsed time: { $time }
    Moves: { $moves }
    Thank you for playing!
job-failed = The solver failed unexpectedly. Your cube is unchanged.
scramble-failed = The scramble could not be made. :scramble tries again.
tab-solves = Solves
tab-learn = Learn

## Footer

footer-help = help
footer-switch-tab = switches
footer-run = run
footer-complete = complete
footer-cancel = cancel
footer-scroll = scroll
footer-close = close
footer-quit = quit
footer-stay = stay
footer-overwrite = overwrite it
footer-keep-file = keep it
footer-keep-moves = keep
footer-clear = clear
footer-recall = earlier lines
footer-event = event
footer-pick = select
footer-commands = commands
footer-again = go again
footer-new-attack = new attack
footer-give-up = give up
footer-scramble = scramble
footer-challenge = challenge
footer-next-challenge = next challenge
footer-restart = start again
footer-learn = learn a whole solve
footer-play-hint = make the move
footer-play = play
footer-pause = pause
footer-step = step
footer-speed = speed
footer-disks = disks
footer-drop = drop
footer-lift = lift
footer-hint = hint
footer-finish = finish
footer-watch = watch
footer-your-game = your game
footer-random = random
footer-take-over = play yourself
footer-next-line = next line
footer-submit = hand in
footer-run-again = run again
footer-to-mistake = the mistake
footer-tree = tree
footer-stack = stack
footer-debugger = debugger
footer-leave-lesson = leave
footer-continue-lesson = go on
footer-fix = fix it
footer-read = read
footer-from = from
footer-via = via
footer-to = to
footer-view = view
footer-repeat = repeat
footer-start-menu = menu
footer-straighten = straighten
footer-solution = whole solution
footer-stopwatch = stopwatch
footer-virtual = virtual cube
footer-stop = or any key stops
footer-next-phase = or any key ends the phase
footer-no-penalty = no penalty
footer-enter = save
footer-later = later
footer-start-fmc = start the attempt
footer-resume-fmc = resume
footer-cube = cube
footer-type-times = type times
footer-average = average
footer-best = best
footer-filter = filter
footer-show-all = show all
footer-sort = sort
footer-other-session = other sessions
footer-dnf = DNF
footer-start = start
footer-inspect = inspect
footer-skip = skip
footer-retry = try again
footer-review-solve = review
footer-review-session = review session
footer-crosses = crosses
footer-race = race
footer-better-solution = easier moves
footer-practise = practise
footer-train = drill
footer-train-slowest = drill the slowest
footer-copy = copy
footer-replay = replay
footer-session = session
footer-plus-two = +2
footer-delete = delete
footer-comment = comment
footer-coach = coach
footer-undo = undo
footer-redo = redo
footer-continue = go on from here
footer-play-move = play a move
footer-prove = find shortest
footer-stop-proof = stop proving
footer-play-step = play it
footer-back = back
footer-choose = choose
footer-open = start
footer-paint = paint
footer-clear-all = clear all
footer-mend = put right
footer-own-algorithm = set your own
footer-find = other algorithms
footer-use-algorithm = use it
footer-other-line = edges or corners
footer-other-cube = other cube
footer-trace = drill
footer-next-cube = next cube
footer-check-memo = check
footer-check-colours = check
footer-review = see the moves again
footer-show-again = again
footer-drill = skip to the quiz
footer-real = real cube
footer-answer = answer
footer-show-answer = answer
footer-cases = cases
footer-tick = tick
footer-tick-all = tick all
footer-tick-none = untick all
footer-sheet = sheet
footer-cube-differs = mine differs
footer-turn-back = turn back
footer-go-back = go back
footer-point = answer
footer-teach = show me
footer-open-section = open
footer-help-level = show/try/alone
footer-save-picture = save as a picture
footer-change = change
footer-previous = previous
footer-next = next

## Actions

scope-everywhere = Everywhere
scope-browsing = Where letters do not turn the cube
scope-cube = On the cube
scope-hanoi = Tower of Hanoi
scope-elsewhere = { $scope }, by command
action-help = Show or hide this help
action-command = Search for a command, or type one
action-next-tab = Next tab
action-previous-tab = Previous tab
action-undo = Undo, or step back
action-redo = Redo, or step forward
action-start = Go to the first move
action-end = Go to the last move
action-cancel = Close, cancel or give up
action-lang = Language
action-scheme = Colour scheme
action-connect = Connect a smart cube or a timing mat
action-disconnect = Disconnect the smart cube or the mat
action-mark-solved = Tell the smart cube that it is solved
action-repaint = Draw the screen again
action-suspend = Suspend to the shell; fg resumes
action-quit = Quit, or exit
action-leave = Quit, asking first during an attempt
action-scramble = Scramble the cube: fully, by N moves, or by given moves
action-challenge = Play a challenge: a few moves from solved
action-primary = The screen's main action: scramble, start or stop the timer, play, or continue
action-show-scramble = Show the whole scramble
action-reset = Reset to a solved cube, in free play
action-size = Change the cube's size
action-event = Change the puzzle or event
action-keys = Choose how the keyboard turns the cube
action-scroll-up = Scroll the history or a list up
action-scroll-down = Scroll the history or a list down
action-play = Play or pause
action-faster = Faster
action-slower = Slower
action-speed = Moves per second
action-loop = Play the solution over and over, as on a projector
action-more-disks = Add a disk
action-fewer-disks = Remove a disk
action-disks = Set the number of disks
action-hint = A hint for the next move
action-pegs = Set the number of pegs
action-rules = Choose the rules for moving disks
action-seek = Go to a move: 1000, 2^40, 1e30 or 50%
action-into = Step into: run one line, and enter a call
action-over = Step over: run one line and all that it calls
action-out = Step out: run to the end of the selected call
action-back-into = Step into, backwards
action-back-over = Step over, backwards
action-back-out = Step out, backwards: go to just before the selected call
action-caller = Select the call above on the stack
action-callee = Select the call below on the stack
action-panel = Add a layer of the recursion, or choose a panel
action-peg = Lift or drop a disk on this peg; a b c work too
action-finish = Have the app finish the tower
action-random = Play from a random position
action-position = Play from a position such as ACC: each disk's peg, largest first
action-lesson = A five-minute lesson in recursion
action-check = Check your own program, or return to the last check
action-debug = Debug your own Python program, or run the last one again
action-code = The programming language of the code
action-copy-code = Copy the whole program
action-peg-names = Call the pegs A, B, C or 1, 2, 3
action-solve = Show a solution, to step through or play
action-prove = Shorten the solution until it is proven shortest
action-distance = Show or hide how far the cube is from solved
scope-picture = Wherever a cube is shown
action-view = Show the net, 3D or both
action-animation = Animation speed
action-camera-left = Look from further left
action-camera-right = Look from further right
action-camera-up = Look from higher up
action-camera-down = Look from lower down
action-camera-flip = Look at the hidden faces, and back
action-camera-reset = Look from the usual angle
action-camera = Put the camera at the corner, or above the front
action-hidden-faces = Float the hidden faces behind the cube
action-labels = Name the faces in 3D
action-outline = Outline the piece with these colours, such as wgr; no colours turns it off
action-export = Save the picture as .png or .svg, or its moves as .gif
action-copy-scramble = Copy the scramble
action-keyboard = Show or hide the diagram of the speed keys
action-notation = Choose the notation for typed moves
action-inspection = 15 seconds of inspection
action-hold = How long to hold before the timer starts, in ms
action-inspection-count = Count inspection down or up
action-blind-inspection = Inspection in blindfold events too
action-running-time = Hide the running time, or show only seconds
action-picture = Show or hide the scramble's picture
action-scramble-size = Make the scramble smaller or larger
action-averages = Choose which averages are shown
action-odds = Give cases real or equal odds
action-target = Set the session's target time
action-round = Start a competition round
action-extra = Replace an attempt of the round with an extra
action-rounds = List the session's rounds
action-time-attack = Time attack: every case once, against the clock
bad-hold = Give the hold in milliseconds, from 0 to { $limit }, as in :hold 550.
bad-averages = Name up to { $limit } averages from 3 to 1000 solves, as in :averages mo3 ao5 ao25.
action-stopwatch = Switch between the virtual cube and the Timer tab
action-blindfold = Solve blindfolded, with memorising timed
scope-solves = Solves
scope-list = In lists
action-resume = Resume the solve or game that you left
action-up = Select the line above
action-down = Select the line below
action-replay = Replay the solve, or pause
action-retry = Try this scramble again
action-review = Review this solve: what would have been faster
action-crosses = Show the scramble's shortest cross and XCross on every colour
action-session-review = Review the session; you can name your cross colour
action-practise = In a review, practise from the position on screen
action-race = Race against a replay of this solve, its ghost
action-train = In a review, drill the selected case or the session's slowest cases
action-copy = Copy as a reconstruction
action-plus-two = Add a +2 penalty
action-dnf = Add or remove a DNF
action-comment = Write a comment
action-edit = Correct the result, as in 12.34, 28 or 3/5
action-delete = Delete the solve
action-restore = Restore the session's deleted solves, the newest first
action-chart = Choose the chart
action-next-session = Show the next session
action-previous-session = Show the previous session
action-session = Switch to the named session and its event, or create it
action-use-session = Record new solves in the session on screen
action-rename = Rename the session on screen
scope-menu = Learn
scope-trainer = In the trainer
action-coach = Open or close the coach
action-open = Start what is selected
action-real-cube = Just solve my real puzzle, one move at a time
action-course = Open a course
action-trainer = Learn and review algorithms, such as OLL and PLL
action-sheet = The rules of a course, with pictures
action-different = My real cube looks different: correct its stickers
action-cases = List the cases with your progress
action-algorithm = Set your own algorithm for this case
action-find = Find algorithms for the case that are easy to turn, in layers such as RUF
action-submit = Hand in the shortest solution on the fewest-moves worksheet
action-buffers = Set your blindfold buffers
action-memo-letters = Set your blindfold letters
action-memo-hold = Set your hold for a memo
action-trace = Drill tracing a blindfold memo
action-tick = Tick this case, to drill only the ticked ones
action-tick-all = Tick every case, or none
action-settings = Open the settings; changes are saved
action-cube = Play the cube
action-hanoi = Watch the Tower of Hanoi
action-timer = Time my real cube
action-solves = See my solves and statistics
action-learn = Learn to solve the cube
action-time = Add a solve with this result, such as 12.34
action-entry = Time with the keyboard, or type each time
action-phases = Time each solve in this many phases
action-cubes = Set the number of cubes for multi-blind
action-focus = Hide all but the time while timing
action-next-scramble = Go to the next scramble
action-previous-scramble = Go to the previous scramble
action-no-penalty = Remove any penalty
action-sessions = Choose a session from a list
action-merge = Merge this session into another
action-delete-session = Delete this session
action-move = Move the solve to another session
action-move-all = Move all listed solves to another session
action-best = Go to the best result
action-average = Open the average that ends here
action-sort = Change the order of the list
action-filter = Filter by date, by time, by case or by comment
binding-stopwatch = Start the stopwatch; any key stops it
binding-start-fmc = Start the 60-minute attempt
binding-other-cube = Show another cube of the attempt
binding-next-cube = Go on to another cube
binding-check-memo = Check the memo so far, and show the right one
binding-undo-typing = Undo the last change to the worksheet
binding-give-up-fmc = Give up. The worksheet is stored with the DNF
binding-review-memo = Review this attempt, and check your memo
binding-review-fmc = Review this attempt: what you missed
binding-copy-review = Copy the whole review
binding-use-algorithm = Make the selected algorithm yours for this case
binding-redo-typing = Redo a change to the worksheet
binding-copy-average = Copy the average as csTimer writes it
binding-play-better = Play the easier moves for this line
binding-open-line = Drill this case, or show this scramble's crosses
binding-copy-session-review = Copy the session's review
binding-next-scramble = Skip to the next scramble
binding-new-scramble = A new scramble
binding-restart-challenge = Start this challenge again
binding-next-challenge = Go on to the next challenge
binding-start-menu = Return to the first menu
binding-reset-depths = Reset both hands to turning one layer
binding-play-move = Play the next move
binding-move-on = One move forward
binding-move-back = One move back
binding-play-step = Play the moves of this instruction
binding-next-stage = Go on to the next stage
binding-next-hint = A hint: first the instruction, then the moves
binding-turn-back = Go back to just before the mistake
binding-help-level = Choose how much help you get: Show, Try or Alone
binding-another-cube = Enter another puzzle
binding-close-sheet = Close the sheet
binding-play-solution = Play the rest of the solution
binding-your-game = Back to the game you left
binding-to-mistake = Go to where your program first goes wrong
binding-copy-repaired = Copy your program with the repair made
binding-next-part = Skip to the next part of the lesson
binding-previous-part = Back to the previous part
binding-first-row = Select the first line
binding-last-row = Select the last line
binding-back-to-menu = Back to the menu
binding-back-to-review = Go back to the review
binding-next-lesson = Go on to the next lesson
binding-lesson-again = The same lesson with another cube
binding-previous-move = Show the previous move
binding-next-move = Show the next move
binding-show-again = Show this move again
binding-drill = Skip to the quiz
binding-clear-all = Clear every sticker
binding-skip-case = Skip to another case
binding-point = Give this as the answer
binding-answer = Show the answer. In a test, that counts as a failure
binding-real-cube = Train on a real cube, or on the virtual one

## Cube and Timer tabs

guide-cube =
    u d l r f b turn the up, down, left, right, front and back face clockwise, as seen facing it. r' turns the other way, and r2 twice. The cube turns as you type: Backspace turns it back, and Enter keeps the line.
    rw turns two layers, m e s the middle one, and x y z the whole cube. (r u)3 repeats, and [r, u] is r u r' u'. A line with a capital in it, or a paste, is standard notation, in which a small r turns two layers.
mouse-cube = With the mouse, drag a sticker to turn its layer, drag beside the cube to look around, and click a move to go back to it.
guide-selecting = To select text, hold Shift while dragging, or turn the mouse off in the settings.
scramble-prompt = Press { $scramble } to scramble the cube.
scramble-after-line = Keep these moves with Enter. After that, { $scramble } scrambles the cube.
start-title = Start here
start-typed =
    Type r, u or f to turn.
    Add ' for the other way.
start-letters =
    Press r, u or f to turn.
    Shift turns the other way.
start-speed = The keys turn the cube as in csTimer.
start-resume = Resume your solve
start-first-challenge = Play a 1-move challenge
start-challenge = Play challenge { $number }
start-learn = Learn to solve it
start-real-cube = Solve my real cube
start-timer = Time my real cube
start-hanoi = Watch the Tower of Hanoi
move-names =
    r right  u up    f front
    l left   d down  b back
    r' other way   r2 twice
challenge-title = Challenge { $number } of { $count }
challenge-goal = Par: solve it in { $par } { $par ->
        [one] move
       *[other] moves
    }
challenge-legend = ● solved  ★ in par
challenge-moves = { $moves } so far
challenge-prompt = Make each side one colour again. If you are stuck, { $hint } gives a hint.
challenge-is-secret = A challenge's scramble is its answer backwards, so it stays hidden.
challenge-has-no-coach = The coach teaches a whole solve. In a challenge, { $hint } shows the next move.
bad-challenge = The challenges are numbered from 1 to { $count }.
par = par is { $par }
in-par = ★ In par: { $par } is the fewest
challenge-retry = :challenge { $number } tries again
looked-for = after looking for { $time } s
notation-help-title = Notation
net-title = Unfolded
cube-unfolded = The cube, unfolded
clockwise-note = clockwise is as if you faced that side
drag-note = you can also drag a sticker
notation-help =
    U up      D down
    L left    R right
    F front   B back
    {""}
    R   clockwise
    R'  anticlockwise
    R2  half a turn
    {""}
    x y z  the whole cube
notation-help-pyraminx =
    U top     B back
    L left    R right
    {""}
    R    two layers
    r    only the tip
    R'   anticlockwise
    {""}
    {"[r]"}  the whole puzzle
notation-help-skewb =
    About a corner:
    R  bottom-right-back
    U  top-left-back
    L  bottom-left-front
    B  bottom-left-back
    {""}
    R'  anticlockwise
    x y z  the whole puzzle
notation-help-megaminx =
    U F R L BL BR
    D B DL DR DBL DBR
    {""}
    R    1/5 turn
    R2'  2/5 back
    R++  all but L
    D++  all but U
    {"[u]"}  whole puzzle
notation-help-fto =
      U         B
    L   R    BR   BL
      F         D
    {""}
    R   1/3 turn
    R'  anticlockwise
    Rw  two layers
    Rs  middle layer
    Ro  whole puzzle
    T   whole, U to R
notation-help-square-one =
    (1,0)   top by 30°
    (0,-3)  bottom, 90° back
    /       right half over
    {""}
    x2 y2 z2  whole puzzle
notation-help-clock =
    The pins that are up:
    UL UR DL DR  one
    U D L R      two
    ALL          four
    {""}
    UR3+  3 hours on
    UR3-  3 hours back
    y2    the other side
keys-typed = typed keys
keys-letters = letter keys
keys-typed-about = Typed keys: each move turns the cube as you type it.
keys-letters-about = Letter keys: each key turns at once. :keys typed goes back to typing moves.
keys-typed-placeholder = type moves such as { $moves }
keys-letters-placeholder = { $letters } turn at once; with Shift, the other way
keys-letters-of-pyraminx = u l r b turn at once; with Shift, the other way; after 1, only the tip
tip-pending = the next move turns only the tip
wide-turn-pending = the next move turns { $layers } layers
reading-faces = small letters are faces
reading-wide = standard notation: r is two layers
reading-capital = standard notation: with a capital, r is two layers
reading-standard = standard notation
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
undone = { $undone } undone
history = History
time = Time
scramble = Scramble
scramble-truncated = … { $key } shows all
no-scramble = This cube has no scramble.
no-room-for-cube = Make the window larger to see this cube.
top-and-front = the top and front faces
status-free = free play
status-ready = starts as you turn
status-memorising = memorise, then turn
status-running = solving
status-solved = solved
congratulations = Congratulations!
solved-in = { $time } in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
cube-is-solved = The cube is solved.
needs-colon = Enter runs the command :{ $name }
line-is-empty = The line is empty. { $undo } takes back the moves that you kept.
was-reset = The cube was reset. { $undo } brings the previous one back.
gave-up = You gave up. { $undo } resumes the attempt, and :solve shows a solution.
gave-up-blindfolded = You gave up. In blindfold, that DNF cannot be undone.
previous-cube-restored = This is your previous cube. { $redo } returns to the newer one.
undid-past-attempt-start = You undid past the attempt's start. It is a DNF unless you redo with { $redo }.
nothing-to-undo = Nothing to undo.
nothing-to-redo = Nothing to redo.
attempt-running = The timer is running. Solve the cube, or give up with { $give_up }.
bad-size = The size must be from 2 to 7.
bad-scramble-length = A scramble has from 1 to { $limit } moves.
scramble-is-solved = That scramble leaves the cube solved.
keys-speed = speed keys
keys-speed-about = Speed keys: csTimer's layout. :keys typed goes back to typing moves.
keys-speed-placeholder = the keys turn the cube as in csTimer
# $id is $name with hyphens for spaces. Other languages select on it.
event-variant = { $id ->
        [last-layer] last layer
        [last-slot] last slot
        [edges] edges
        [corners] corners
        [R-and-U] R and U
        [M-and-U] M and U
        [half-turns] half turns
       *[other] { $name }
    }
pyraminx = Pyraminx
skewb = Skewb
megaminx = Megaminx
fto = FTO
square-one = Square-1
clock = Clock
events-title = Events
type-to-filter = type to narrow the list
nothing-matches = Nothing has that name.
no-such-event = There is no event “{ $name }”. :event alone lists them.
all-cases = all { $count } cases
some-cases = { $chosen } of { $count } cases
only-cases = only { $names }
equal-odds = equal odds
bad-slowest = Give the number of cases, as in :cases slowest 8.
no-case-times = No case has a time yet.
bad-target = Give a time such as 15, 12.5 or 1:30, under 24 hours.
not-for-multi-blind = Multi-blind is ranked by points. It has no average, target, cutoff or other limit.
target-set = the target is under { $target }
target-cleared = no target of your own
binding-choose-cases = Choose the cases that come up
cases-title = { $event } cases
case-picker-hint = Only ticked cases come up. With no tick, all do.
footer-tick-group = tick group
footer-odds = odds
footer-done = done
held-as = { $top } on top, { $front } in front
type-has-no-cases = { $event } has no cases to choose. These events do: { $types }
no-such-case = { $event } has no case “{ $name }”. Name one such as { $example }, or a group: { $groups }
too-many-cases = Name at most { $limit } cases.
length-of-training = --length gives random moves, so it cannot be used with a training type.
multi-blind-is-one-cube-here = This tab has one cube. Use the Timer tab for a whole multi-blind attempt.
inspection = { $count ->
        [up] seconds of inspection
       *[down] seconds left to inspect
    }
inspection-call = { $count ->
        [up] “{ $seconds } seconds!”
       *[down] seconds left · { $seconds } gone
    }
penalty-plus = +2 seconds
penalty-dnf = DNF
stopwatch-ready = scramble, then { $key }
stopwatch-armed = let go to start
stopwatch-holding = keep holding
released-early = Hold { $key } until the time turns green, and then let go.
guide-timer =
    Scramble your cube with white on top and green in front, unless the line under the scramble says otherwise, and check it against the picture. Any key stops the timer, even several at once, and Esc stops it with a DNF. The keys for penalties, comments and deleting act on the last solve.
    Where the time says “starts on release”, hold the start key until the time is green, as on a mat. Where it says “starts on press”, tap it: this terminal cannot tell when it is let go, so a short hold is added to the time.
    An ao5 is the mean of five solves in a row, without their best and their worst, and an ao12 the same of twelve. An mo3 is the plain mean of three. A +2 adds two seconds for a cube left one move from solved, and DNF means “did not finish”.
    The events include training scrambles, such as :event pll, whose cases you can choose. :round starts a competition round.
    :connect lets a smart cube time your solves, and :connect mat a timing mat.
    Paste a scramble, or a list of them, to time those. Each session keeps its event and its timing mode.
starts-on-press = starts on press
starts-on-release = starts on release
phase-of = phase { $phase } of { $phases }
times-are-typed = Type each time and press Enter. For example, 1234 is 12.34.
timed-by-keys = Timed by keys{ $phases ->
        [one] {""}
       *[other] , in { $phases } phases
    }.
type-a-time = 1234 is 12.34; 1234+2, dnf, dns; +2 alone is for the last solve
type-moves = the number of moves
type-points = such as 3/5 40:30
type-cubes = how many of the { $count } are solved?
typed-times = typed times
time-left-title = Time left
fmc-ready = { $key } starts the 60-minute attempt
fmc-paused = { $key } resumes your attempt
scramble-is-hidden = The scramble stays hidden until the attempt starts.
bad-time = Give a time such as 12.34, 1:02.34, 1234, 12.34+2, DNF or DNS.
bad-move-count = Give the number of moves, from 1 to 80, or the solution.
bad-multi-blind = Give the cubes and the time, as in 3/5 40:30.
over-time-limit = That is over the time limit, which is { $minutes } minutes for { $count } cubes.
bad-cubes-solved = Give the number of solved cubes, from 0 to { $most }.
bad-cube-count = An attempt has from 2 to 99 cubes.
bad-phases = A solve has from 1 to 10 phases.
only-for-multi-blind = That works only in multi-blind.
only-on-solves-tab = That works only on the Solves tab.
enter-solved-cubes-first = First say how many cubes are solved.
cube-of = Cube { $number } of { $count } · :cubes sets how many
points = { $points } { $points ->
        [one] point
       *[other] points
    }
fmc-running = The attempt is running. Hand it in with :submit, or give up with :dnf.
time-is-up = Time is up.
fmc-error-not-allowed = The rules allow only moves such as R, R', R2, Rw and x.
fmc-error-too-long = A solution has at most { $limit } moves, including rotations.
fmc-error-derived = That starts with { $moves } moves of the inverse scramble, which the rules forbid.
fmc-error-unsolved = That does not solve the cube yet.
scramble-not-ready = The scramble is not ready yet.
no-scrambles-of-type = twistack has no “{ $kind }” scrambles. Time without one, or paste your own.
fallback-scrambles = No “{ $kind }” scrambles here; this is a competition scramble.
paste-count = Paste from { $least } to { $most } scrambles, one a line.
scrambles-pasted = { $count ->
        [one] The pasted scramble is next, and its solve will count.
       *[other] The { $count } pasted scrambles are next, and their solves will count.
    }
short-scrambles-pasted = { $count ->
        [one] The pasted scramble is shorter than a full one, so its solve is practice.
       *[other] { $count } scrambles are next. Short ones are only practice: { $short } of them.
    }
solved-scrambles-pasted = { $count ->
        [one] You have solved the pasted scramble before, so its solve is practice.
       *[other] { $count } scrambles are next. Those solved before are only practice: { $solved } of them.
    }
pasted-of = Pasted, { $number } of { $count }
last-pasted = That was the last of the pasted scrambles.
new-best-title = ★ New best!
new-best-average-title = ★ New best { $average }!
forecast-range = next { $window }
forecast-target = for a best
forecast-any = any
forecast-none = out of reach
round-title = Round · { $format }
round-limit = limit { $limit }
round-time-left = { $limit } left
round-cumulative = { $limit } in all
round-cutoff = cutoff { $cutoff }
cutoff-made = made
cutoff-missed = missed
attempt-next = next
attempt-extra = extra
attempt-replaced = replaced
round-best = best
best-possible = best possible
worst-possible = worst possible
forecast-under = sub-{ $target }
round-unfinished = unfinished
round-missed-cutoff = missed the cutoff
round-started = The round has begun. :extra replaces an attempt, and { $key } leaves the round.
round-over = The round is over: { $result }. :rounds lists your rounds.
round-left = You have left the round. { $key } goes on with it.
round-over-limit = That reaches the time limit, so it is a DNF.
round-is-running = A round is under way. { $key } leaves it.
round-keeps-scramble = In a round, each scramble is solved. :extra replaces an attempt.
bad-round = “{ $found }” is not part of a round. It takes a format ({ $formats }), and cutoff, limit, cumulative or target, each with a time.
round-needs-time = Give a time after “{ $word }”, such as 15, 12.5 or 1:30.
round-said-twice = “{ $word }” is given twice.
cutoff-needs-attempts = A round of one attempt has no cutoff.
cutoff-over-limit = The cutoff cannot be above the time limit.
fmc-has-own-limit = Fewest moves always has 60 minutes, so it takes no limit.
no-round = No round is open. :round starts one.
no-round-to-resume = There is no round to go on with. :round starts one.
bad-extra = An extra replaces an attempt that has been made, as in :extra 2.
extra-next = The next solve replaces attempt { $number }. { $key } takes that back.
footer-leave-round = leave round
footer-resume-round = go on with round
footer-another-round = another round
binding-resume-round = Go on with the unfinished round, or start another like the last
binding-select-solve = Select an earlier solve, to correct or review it
solve-selected = Penalties and :edit 12.34 apply to the selected solve.
rounds-title = Rounds
in-round = attempt { $number } of a round
no-rounds = This session has no rounds yet. :round starts one.
case-times-title = Cases, slowest first
case-heading = case
count-heading = solves
footer-its-solves = its solves
footer-drill-slowest = drill slowest
binding-case-times = List the cases by their times
binding-drill-slowest = Drill the five slowest cases
close-list-first = Close this list first.
bad-filter-time = Give a time after it, as in <15 or over 1:30.
under-target = sub-{ $target }
longest-run = longest run { $count }
in-a-row = run of { $count }
stats-of-listed = Statistics · { $filter }
no-solve-matches = No solve of this session matches the filter. { $key } shows them all.
tps = { $rate } TPS
mouse-timer = With the mouse, click a tab or a key in the footer.

## Notation

notation-unknown = “{ $found }” is not a move. { $moves }
move-examples-cube = Faces are U D L R F B.
move-examples = Moves look like { $moves }.
notation-stray-suffix = A number or ' goes straight after its move, as in R2 or R'.
notation-huge-number = That number is too large.
notation-no-such-layer = No such layer: this cube has { $layers } layers.
notation-backward-range = A range of layers starts with the smaller number, as in 2-3Rw.
notation-unclosed = This bracket is not closed.
notation-unopened = This bracket has no opening bracket.
notation-unclosed-comment = This comment is not closed with */.
notation-stray-separator = A comma or colon belongs in [A, B], [A: B] or A: [B, C].
notation-link-other-size = The link is not for a { $size } cube.
notation-link-other-puzzle = The link is not for the { $puzzle }.
notation-slash-blocked-above = The slash is blocked: a corner of the top layer lies across the cut.
notation-slash-blocked-below = The slash is blocked: a corner of the bottom layer lies across the cut.
notation-incomplete-pair = A turn of the layers is two numbers, top and bottom, as in (1,0).
notation-no-hours = These pins need a number of hours, as in UR3+.
notation-wide-or-two-moves = Write { $face }w for a wide turn, or { $face } { $slice } for two moves.
notation-numbered-slice = Write 3R for the third layer, or 3Rw for three layers.
notation-lower-case-pins = Write U, D, L, R and ALL in capitals. Lower-case ul means every pin but UL.
notation-undefined-mark = No line defines this insertion. Add one such as * = R U R' U'.
notation-unused-mark = The skeleton has no such mark.
notation-repeated-mark = This mark is already used. Give each insertion its own, such as @1 and @2.
notation-nested-inverse = Moves on the inverse cannot be inside brackets or an insertion.
notation-not-for-puzzle = The notation { $name } is not for the { $puzzle }.
notation-chosen = { $name ->
    [slice] Slice notation: r is one inner layer, m the middle, M all the inner ones.
    [sarah] Sarah's notation: R L F B are the upper corners, r l f b the lower.
    [niss] NISS: (moves) are on the inverse, and * = moves is an insertion.
   *[sign] Standard notation.
    }
notation-not-a-half-turn = This puzzle can be rotated only by half turns, such as x2 or y2.
notation-impossible-hold = In {"{X,Y}"}, X goes on top and Y in front, so Y cannot be X or the face opposite it.
notation-rotation-after-hold = T cannot follow {"{X,Y}"}. Write the new hold as another {"{X,Y}"}.
notation-empty-link = The link holds no moves.
notation-long-slash = In [A/B], A must be a single move.
notation-after-conjugate = Put brackets around A: [B, C] when more follows it.
notation-label = Leave out a case's name, or put spaces between setup moves.
notation-repeat-or-rotation = Write (R U)2 to repeat, or (R U) x2 to rotate.
notation-too-long = That is more than the limit of 1 MiB of text.
notation-too-deep = Brackets can be nested at most { $limit } deep.
notation-too-many-moves = That expands past the limit of { $limit } moves.

## Hanoi tab

guide-hanoi =
    Move the tower to the last peg, one disk at a time, and never put a disk on a smaller one.
    To move n disks, the function parks n - 1 of them, moves the largest, and brings the others after it. hanoi(3, A, B, C) is the call that moves 3 disks from A, via B, to C, and A→C is one move. The lesson shows why it works. To find the mistake in your own program, paste what it prints.
mouse-hanoi = With the mouse, click or drag the disks, drag the progress bar, and click a call or a move to go there.
hanoi-status = { $disks } { $disks ->
        [one] disk
       *[other] disks
    } · { $speed }/s
hanoi-repeats = repeats
pause-to-play = To move the disks yourself, first pause with { $key }.
moves = Moves
disk = disk { $disk }
peg-number = { $number }
marks-legend = { $mark } this call's disks
move-of = Move { $made } of { $total }
disk-moves = Disk { $disk } goes from peg { $from } to peg { $to }.
bad-disks = The number of disks must be from 1 to 100.
bad-speed = Give the moves per second, from 0.01 up: 0.5, 20, 1e9 or max.
hanoi-goal = Move the tower to peg { $peg }
rules-classic = one disk at a time, never onto a smaller one
rules-cyclic = Cyclic: only { $round }
rules-adjacent = Adjacent pegs only
call-meaning = move { $disks } from peg { $from } to peg { $to }
call-meaning-empty = no disks, so nothing to do
code-title = Code
panel-call = recursion
panel-stack = add the stack
disk-short = disk { $disk }
disk-range = disks { $first }–{ $last }
digits-legend = The peg of each disk, largest first.
time-left = { $time } left
duration-seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }
duration-minutes = { $count } minutes
duration-hours = { $count } hours
duration-days = { $count } days
duration-years = { $count } years
time-seconds = { $seconds } s
time-minutes = { $minutes }:{ $seconds }
panel-code = add the code
panel-tree = add the tree
panel-graph = graph
panel-count = count
panel-pegs = tower only
panel-moves = moves
panel-tree-title = Tree of calls
panel-graph-title = All positions
panel-count-title = How many moves
stack-title = Call stack · { $depth } deep
stack-above = { $calls } more above
stack-at-test = starting
stack-at-move = moving
stack-in-call = in call { $number }
stack-first-half = 1st half
stack-second-half = 2nd half
stack-after-call = did call { $number }
tree-done = done
tree-running = running
tree-waiting = to come
tree-call = { $mark } a call
graph-here = ● is { $position }
graph-here-largest = ● largest { $disks } disks: { $position }
graph-triangle = Each point is a position and each line a legal move. The corners are whole towers.
graph-more-pegs = Each point is a position, grouped by where the largest disk is. The line is the path so far.
counter-move = move no.
counter-disk = disk
counter-binary = In binary, the bit that turns on is the disk that moves.
counter-ternary = In base 3, the digit that goes up is the disk that moves.
count-classic = The smaller disks move twice, and the largest once.
count-adjacent = The smaller disks cross three times, and the largest moves twice.
count-cyclic = f moves a tower two pegs on, and g one: g(n) = 2·f(n-1) + 1.
count-split = Frame–Stewart parks k = { $k } disks, and g counts the rest with one peg fewer. { $claim }
count-proven = This is proven shortest.
count-best-known = This is the best known.
count-remaining = Moves left: { $moves }. At { $speed } a second that is { $time }.
count-universe = That is { $times } times the age of the universe.
caption-entered = n is { $n }, so this is not the base case. The call has to move { $disks } from peg { $from } to peg { $to }.
caption-base-case = n is 0: the base case. With no disks the call returns at once, and this is where the recursion stops.
caption-returned = That call has returned, leaving { $disks } on peg { $to }.
caption-returned-empty = That call had no disks, and has returned.
caption-freed = With { $disks } out of the way, disk { $disk } goes from peg { $from } to peg { $to }.
caption-park = To move disk { $disk } to peg { $to }, first park { $disks } on peg { $peg }.
caption-follow = Disk { $disk } has reached peg { $peg }, so bring { $disks } on top of it.
caption-split-park = To free the larger disks, first park { $disks } on peg { $peg }.
caption-split-rest = Peg { $via } is taken, so move { $disks } to peg { $peg } without it.
caption-split-return = The larger disks have reached peg { $peg }, so bring { $disks } on top of them.
caption-done = The last move completes the tower.
caption-finished = Done: { $disks ->
        [one] the disk is there.
       *[other] { $disks } disks in { $moves } moves, the fewest possible.
    }
caption-finished-best-known = Done: { $disks } disks in { $moves } moves, the best known.
caption-block = As one block, { $disks } go from peg { $from } to peg { $to }.
caption-sweep = Playing the moves in between…
bad-pegs = The number of pegs must be from 3 to 6.
bad-seek = Give a move from 0 to { $total }, or a percentage such as 50%.
bad-position = Give the peg of each of 1 to 100 disks, largest first, such as ACC or 133.
no-such-peg = “{ $found }” is not a peg. Pegs are 1 to { $last }.
too-many-disks = A position has from 0 to 10000 disks.
different-towers = Both positions need the same number of digits, one for each disk.

## Command line

needs-terminal = The full-screen app needs a terminal. “twistack plain” plays line by line.
cannot-suspend = Windows cannot suspend a program. Open another terminal tab instead.
flag-before-command = That flag is for the full-screen app. A command's own flags go after its name.
cannot-read = Cannot read { $file }: { $reason }
cannot-write = Cannot write { $file }: { $reason }
picture-bad-extension = A picture's name ends in .png, .svg or .gif, and “{ $file }” does not. For solves, run twistack export.
picture-width = This kind of picture is from { $least } to { $most } pixels wide.
gif-too-long = A GIF holds at most { $moves } moves, which is { $frames } frames, and this has more.
no-such-colours = No piece is “{ $found }”. Give its colours' initials, such as wgr for white, green and red.
arrow-is-one-move = An arrow shows one move, such as R'.
export-needs-name = Give the file a name, as in :export cube.png
export-no-picture = There is no cube or tower on this screen to save.
exporting = Saving { $file }…
exported = Saved { $file }
at-line-column = line { $line }, column { $column }: { $message }
bad-disk-count = “{ $found }” is not a number of disks from 0 to 10000.
plain-menu = Type 0 for free play, or 1 to solve a scramble. Q quits.
plain-bad-choice = That is neither 0 nor 1.
plain-congratulations = Congratulations! The cube is solved.
bad-move-number = “{ $found }” is not a move number from 0 to { $last }.
path-is-classic = Shortest paths are for the classic rules on 3 pegs.
rules-need-three-pegs = The cyclic and adjacent rules have 3 pegs.
at-position = Position: { $position }
at-frame = { $disks } { $disks ->
        [one] disk
       *[other] disks
    } from peg { $from } to peg { $to }, at step { $step }
at-line = line { $line }: { $message }
at-column = column { $column }: { $message }
looks-like-facelets = this looks like stickers, not moves; add --facelets
cubes-unsolved = { $count } { $count ->
        [one] cube was
       *[other] cubes were
    } not solved

## Playing Hanoi

your-moves = Your moves
your-move = Bring the tower to peg { $goal }. Press a peg's key to lift its top disk.
disk-lifted = You hold disk { $disk }. Press the key of the peg where it should go.
auto-finishing = Finishing it for you. Any peg's key takes over again.
played-for-you = played for you
took-over = You are playing by hand. { $finish } finishes for you, and { $watch } goes back to watching.
game-has-no-recursion = Your own moves have no recursion to show. { $watch } goes back to watching.
illegal-empty = Peg { $peg } has no disk to lift.
illegal-covers = Disk { $disk } cannot go on disk { $smaller }, which is smaller.
illegal-cyclic = Under these rules a disk goes only { $round }.
illegal-adjacent = Under these rules a disk goes only to a neighbouring peg.
move-increased-distance = That took you further away: { $moves } to go now. { $undo } takes it back.
move-kept-distance = That brought you no closer: still { $moves } to go. { $undo } takes it back.
left-solution-path = That left the solution's path, so the distance is not known. { $undo } takes it back.
distance-unknown-above = With these pegs and over { $disks } disks, hints work only on the solution's path.
searching-positions = Searching all positions for the shortest solution…
hanoi-hint = Move disk { $disk } from peg { $from } to peg { $to }.
hanoi-hint-clears-path = That clears the way for disk { $disk } to go from peg { $from } to peg { $to }.
hanoi-hint-largest-to-goal = It is the largest disk not yet on peg { $goal }, and its way is clear.
hanoi-hint-largest-next-peg = It is the largest disk not yet in place, and that is its next stop on the way to peg { $goal }.
score-moves = Moves: { $moves }
score-minimum = minimum { $moves }
score-best-known = best known { $moves }
score-to-go = { $moves } to go
score-unknown = distance not known
score-searching = working out the distance…
won = Congratulations! The tower is solved. Moves: { $moves }, time: { $time }.
won-perfectly = Congratulations, not a move wasted! Moves: { $moves }, time: { $time }.
won-with-help = The tower is solved, with some help. Moves: { $moves }, time: { $time }.
game-suspended = Your game is kept. { $undo } returns to it.

## Checking a program

check-title = Check your own program
check-how =
    Run your Hanoi program, copy what it prints, and paste it here. Or, in a shell:
    { "" }
    { "    " }echo 3 | python hanoi.py | twistack hanoi check 3 --watch
    { "" }
    Moves may look like “1 3”, “A -> C” or “Move disk 1 from A to C”, among prompts and totals. You will see where they go wrong, and which line of your function to change.
    { "" }
    For a Python program, :debug hanoi.py steps through your own code and finds a repair. In a shell, twistack hanoi judge tests it as Baekjoon does.
checking = Checking…
check-waiting = Waiting for the program's output. If it asks for the number of disks, pipe that in: echo { $disks } | your-program | twistack hanoi check { $disks }
check-waiting-for-end = Waiting for the program to end. It may be asking for input; Ctrl+C stops.
check-bad-goal = “{ $found }” cannot be the goal. The tower starts on peg 1, and can go to pegs 2 to { $last }, also named B, C and so on.
check-judge-is-stricter = An online judge also wants its exact format, which this does not check. For that, put the command that runs your program after the two dashes:
check-too-many-files = At most { $limit } files can be checked at once.
watch-takes-one-file = --watch shows one program. Give one file, or leave it out for a table.
check-column-file = File
check-column-verdict = Verdict
verdict-name = { $verdict ->
        [shortest] shortest
        [wrong-count] wrong-count
        [longer] longer
        [unfinished] unfinished
        [wrong-peg] wrong-peg
        [illegal] illegal
       *[unreadable] unreadable
    }
check-files-right = { $right } of { $files } are right. An online judge's exact format was not checked.
programs-are-classic = judge and debug work only with the classic rules on three pegs.
check-nothing = The program printed nothing. If it crashed, check that it has a base case and that its calls pass n - 1. A move is a line such as “1 3” or “Move disk 1 from A to C”.
check-no-moves = No moves found; the output starts with { $first }. A move is a line such as “1 3” or “Move disk 1 from A to C”. If the program crashed, check its base case and that its calls pass n - 1.
check-long-line = Line { $line } is longer than { $limit } MiB. Print one move a line.
check-source-code = That looks like the program itself: { $quote }. Run it, and check what it prints.
check-lost-direction = Cannot tell which way { $quote } goes. Print “->” or “<-”: Windows PowerShell turns other arrows into “?”.
doubt-direction = Cannot tell which peg is the source in { $quote }. Print the source first, or put an arrow between the pegs, as in “A -> C”.
doubt-columns = Cannot tell which two values of { $quote } are the pegs. Put an arrow between them, as in “1 -> 3”.
doubt-no-source = Cannot tell what moves where in { $quote }. Print both pegs of each move, as in “A -> C”.
doubt-mixed-lines = Cannot tell whether { $quote } is a move. Print every move in the same way, as in “A -> C”, and nothing between them.
doubt-several-lists = A second, different list starts at { $quote }. Print one solution at a time.
doubt-count = The moves are right, but it is not clear what { $quote } is. If it is the count, it is wrong. If not, label it or leave it out.
doubt-disks-missing = The pegs shown at { $quote } do not hold each disk once. Check the number of disks, or print the moves too, as in “A -> C”.
doubt-several-disks-moved = More than one disk has changed its peg at { $quote }. Print the pegs after every move and always in the same order, or print the moves, as in “A -> C”.
doubt-disks-out-of-order = The disks at { $quote } are not listed in the same order as before, so it is not clear which is on top. List every peg from the bottom up.
doubt-other-start = In the pegs from { $quote } on, the tower does not seem to start on the first peg. Print the pegs from left to right, or print the moves, as in “A -> C”.
doubt-largest-moves-first = In the pegs from { $quote } on, the disk with the highest number moves first. If that is the smallest disk, number the disks from 1 for the smallest. If not, it was taken from the bottom.
check-quote = “{ $text }” on line { $line }
verdict-illegal = Illegal: move { $number } breaks the rules.
verdict-wrong-peg = Wrong peg: the tower ends on peg { $peg }, and should end on peg { $goal }.
verdict-other-goal = Other peg: this is a perfect solution to peg { $peg }, but the goal was taken to be peg { $goal }.
verdict-right-so-far = Right so far: the first { $moves } moves of { $total }.
verdict-unfinished = Unfinished: the tower does not end on peg { $goal }. Moves made: { $moves }; moves needed: { $total }.
verdict-longer = Longer than needed: the tower arrives after { $moves } moves, and it can be done in { $total }.
verdict-wrong-count = Wrong count: for { $disks } { $disks ->
        [one] disk
       *[other] disks
    } the count is { $total }.
verdict-count-only = Right: that is the count for { $disks } { $disks ->
        [one] disk
       *[other] disks
    }.
verdict-shortest = Right: the shortest solution for { $disks } { $disks ->
        [one] disk
       *[other] disks
    }. Moves: { $moves }.
verdict-best-known = Right: as short as the best known solution for { $disks } { $disks ->
        [one] disk
       *[other] disks
    }. Moves: { $moves }.
check-read-moves = Moves read: { $moves }, starting with { $first }. The pegs, from the left: { $pegs }.
check-read-targets = Moves read: { $moves }, each as a disk and its target, starting with { $first }. The pegs, from the left: { $pegs }.
check-read-contents = Moves read: { $moves }, from the changes in the pegs' contents, starting with { $first }. The pegs, from the left: { $pegs }.
check-read-first-move = The first move was read as going from { $from } to { $to }.
check-goal-assumed = These names do not say which peg is the goal, so check that it is the last of them.
check-read-twice = The list is there twice or more, and was counted once.
check-read-echo = Taken as the number of disks: { $quote }.
check-read-count = Taken as the count: { $quote }.
check-read-skipped = { $lines ->
        [one] Skipped, as it is not a move: { $first }.
       *[other] Skipped, as they are not moves: { $lines } lines, starting with { $first }.
    }
check-stopped-cycle = Stopped after line { $line }: the moves keep coming back to the same position, so the program seems never to end.
check-stopped-illegal = Stopped after line { $line }, though the program had not ended.
check-stopped-no-moves = Stopped after line { $line }: the program keeps printing lines that are not moves.
check-stopped-too-tall = Stopped after line { $line }: printing every move of this tower would take days or far longer. Past 20 disks, print the count alone.
check-stopped-by-user = Stopped by Ctrl+C after line { $line }.
check-illegal-move = Move { $number }, { $quote }, is illegal. { $reason }
check-no-such-peg = There is no peg { $name }; the pegs are { $pegs }.
check-character-code = There is no peg { $name }. That is the code of a letter, so print the peg as a character, with %c in C.
check-same-peg = It goes from peg { $peg } to that same peg.
check-covered = Disk { $disk } cannot move, because disk { $top } lies on top of it.
check-detour = Move { $number }, { $quote }, is the first to leave the shortest solution.
check-expected-move = Here disk { $disk } should go from peg { $from } to peg { $to }.
check-already-solved = The tower was already solved.
check-calls = These calls should be running, and the last one makes the right move:
check-stops-early = Every move is right, but the list stops here.
check-stops-at-once = The first move is right, and then the list stops. If the program crashed, its base case may lack a return. If not, look for a return before a call.
check-count-only = The output has a count but no moves. If the program crashed, check that it has a base case and that its calls pass n - 1. If not, print the moves too, for up to 20 disks.
check-miscount = The count, { $quote }, should be { $total }.
count-as-float = It went through floating point, as it does with pow() or a division.
count-rounded = It went through floating point, as it does with pow(), which keeps only 53 bits and so loses the last digits, or the “- 1”.
count-overflow = That is an overflow: the count does not fit in a { $bits }-bit integer.
count-remedy = { $language ->
        [python] Print it like this, which is exact at any size:
        [java] Print it with BigInteger:
        [cpp] No integer that C++ can print holds 31 digits. A double holds a power of 2 exactly, so lower its last digit (with <cmath> and <string>):
        [c] No integer that C can print holds 31 digits. A double holds a power of 2 exactly, so lower its last digit (with <math.h>, and -lm):
        [javascript] Print it with BigInt:
        [rust] Print it with u128:
        [go] Print it with math/big:
       *[other] Keep it a whole number of any size: 2**n - 1 in Python, BigInteger in Java. In C++, take to_string(pow(2, n)) up to its point, and lower the last digit by 1.
    }
count-xor = In most languages ^ is not a power but an exclusive or. Python's power is **, and elsewhere 1 << n is 2 to the power n.
count-zero = A counter is still 0 if it is printed before the moves. Print 2**n - 1 instead, which in other languages is (1 << n) - 1, and not 2^n - 1.
count-one-too-many = It is one too many: a “- 1” is missing, or a counter starts at 1.
count-of-other-tower = That is the count for { $disks } disks.
count-of-calls = It is also the number of calls, with those for n = 0. Count only where a move is printed.
count-skips-base-case = A counter that leaves out the base case's move gives it too.
check-mislabel = The disk numbers do not match: { $quote } names disk { $written }, but disk { $disk } is the one that moves.
disk-label-one-less = Each is one too small: print n, not n - 1, unless you count disks from 0.
disk-label-one-more = Each is one too large: print n, not n + 1.
disk-label-largest-first = They are counted from the largest disk; usually the smallest is disk 1.
disk-label-always = It is { $number } every time: print the call's own n.
disk-label-other = Each call moves disk n, so print n.
diagnosis-exact = A function with { $faults ->
        [one] this mistake
       *[other] these mistakes
    } prints exactly your list.
diagnosis-prefix = A function with { $faults ->
        [one] this mistake
       *[other] these mistakes
    } prints the same, as far as your list goes.
diagnosis-alternative = If that is not it, another mistake gives the same list: { $reason }
diagnosis = The mistake: { $reason }
diagnosis-parameter-order = If your parameters are (n, { $parameters }):
diagnosis-unknown = None of the usual mistakes prints exactly this list. Print the arguments at the top of your function, and compare them with the right calls.
diagnosis-other-rules = This is the right list for the classic rules on three pegs. These rules need another function, which the Hanoi tab shows.
diagnosis-other-goal = If peg { $peg } is your goal, the program is right: check it with --to { $flag }. If not, swap the goal and the spare peg: in a recursive program where the function is first called, and in a loop where it tests whether n is odd or even.
diagnosis-other-start = This is a perfect solution from peg { $from } to peg { $to }, but the tower starts on peg { $start }.
line-call = { $number ->
        [1] the first call
        [2] the second call
       *[3] the third call
    }
line-move = { $number ->
        [1] the first move
       *[2] the second move
    }
line-only-move = the move
line-of = { $line } of { $function }
bug-call = { $line } takes the smaller disks from “{ $from }” to “{ $to }”. { $remedy }
bug-fix-first-call = They start on “from”, and have to wait on “via” so that the largest can go to “to”.
bug-fix-second-call = They are waiting on “via”, and have to follow the largest to “to”.
bug-fix-call = They have to go from “{ $start }” to “{ $goal }”.
bug-spare = { $line } passes “{ $via }” as its spare peg. That has to be the third one, “{ $spare }”.
bug-spare-formula = the spare peg is computed as { $found } - a - b. The pegs { $pegs } add up to { $correct }, so it has to be { $correct } - a - b.
bug-move = { $line } goes from “{ $from }” to “{ $to }”. It has to go from “{ $start }” to “{ $goal }”.
bug-same-n = { $line } passes n instead of n - 1, so it never reaches the base case.
bug-two-less = { $line } passes n - 2. It has to pass n - 1, so that all the smaller disks move.
bug-skips-one = the base case returns at n == 1 without moving that disk. Return at 0, or print the move before returning.
bug-prints-at-zero = the base case prints a move at n == 0, when there is no disk to move.
bug-no-return = the base case prints its move but does not return, so the move is printed twice.
bug-stops-at-two = the base case is n == 2, but two disks cannot go in one move.
bug-base-move = the base case moves its disk from “{ $from }” to “{ $to }”. It has to go from “from” to “to”.
bug-outer-pegs = the outermost call has peg { $from } as “from” and peg { $to } as “to”. They have to be { $start } and { $goal }, so check the order of its arguments.
bug-outer-disks = the outermost call has n = { $found }, and the check is for { $disks }.
bug-swapped = the lines are in the wrong order, with { $second } where { $first } belongs. The smaller disks must be out of the way before the largest moves.
bug-missing = { $line } is missing, or a return comes before it.
check-yours = Your program
check-shortest = Shortest solution
check-column-yours = yours
check-column-right = shortest
checked-for = Checked for { $disks } { $disks ->
        [one] disk
       *[other] disks
    }
checked-paste = Checked for { $disks } { $disks ->
        [one] disk
       *[other] disks
    } · { $keys } change that
check-guessed-disks = { $disks } is a guess. If you ran it for another number of disks, press { $keys }.
trace-start = Both towers are at the start.
trace-detour = Move { $number } left the shortest solution. { $instead }
trace-illegal = Move { $number } cannot be made. { $reason }
trace-truncated = The program goes on, but its later moves were not kept.

## Judging a program

judge-running = Running with N = { $disks }…
judge-cannot-run = Cannot run “{ $program }”: { $reason }. Give the command that you would type, such as -- python3 hanoi.py, or -- ./hanoi once it is compiled.
judge-accepted = Accepted: problem { $problem }, in { $tests } runs from N = 1 to N = { $last }.
judge-slowest = The slowest run was N = { $disks }, at { $time } s. The limit is { $limit } s.
judge-wrong-answer = Wrong answer for N = { $disks }, on line { $line } of the output.
judge-expected = Expected
judge-got = Got
judge-end-of-output = (the end of the output)
judge-empty-line = (an empty line)
judge-no-output = The program printed nothing. It has to read N from standard input, and print the count and then the moves.
judge-count-formula = The count is 2 to the power N, minus 1. Compute it, and do not count the moves.
judge-own-name = Below, n stands for your own variable.
judge-move-before-count = The count comes first, before any move. It is 2 to the power N, minus 1, so it can be printed before the recursion starts.
judge-text-around-count = The first line is the count alone: 2 to the power N, minus 1. Print no prompt, no label and no move before it.
judge-no-moves = The moves are missing. Print them after the count for every N up to and including 20.
judge-move-format = Each move is a line with two numbers and one space between them, and nothing else. The pegs are 1, 2 and 3.
judge-wrong-move = The format is right, but the moves are not. To find the line to change, run:
judge-moves-of-tall-tower = Past 20 disks, print the count alone. Compute it as 2 to the power N, minus 1, and make the moves only if N <= 20.
judge-extra-output = Print nothing after the last move.
judge-time-limit = Time limit for N = { $disks }: the program was stopped after { $limit } s.
judge-never-ends = This tower takes no time to solve, so look for a loop that never ends, or a pause. If the command also compiles the program, compile it first.
judge-slow-output = With this many lines, the time goes into printing them one by one.
buffer-remedy = { $language ->
        [python] Append each move to a list as text, and end with one print("\n".join(moves)). Baekjoon usually gives Python three times the limit and 2 s more, which for 11729 is --time-limit 5.
        [java] Append the moves to a StringBuilder, and print that once at the end.
        [cpp] End each line with '\n' and not endl, and start main with ios::sync_with_stdio(false).
        [c] Use printf, and do not call fflush after each move.
        [javascript] Push each move to an array, and end with one console.log(moves.join("\n")).
        [rust] Write to a BufWriter around stdout, in place of println!.
        [go] Write to bufio.NewWriter(os.Stdout), and call Flush at the end.
       *[other] Buffer the output: collect the moves in one string, and print that once.
    }
judge-runs-every-move = Past 20 disks only the count is wanted, and making the moves takes far too long. Compute it as 2 to the power N, minus 1, and make the moves only if N <= 20.
judge-runtime-error = Runtime error for N = { $disks }: { $ending }.
judge-stack-overflow = The usual cause is a recursion that never ends. Check that the base case returns, and that each call passes n - 1.
judge-reads-too-much = The input is one line with N, and the program asks for more.
judge-exit-code = The program has to end with exit code 0. In C and C++, main returns 0.
judge-try-debug = To see where it happens, run:
judge-crashed = the program crashed
judge-exited-with = the program ended with exit code { $code }
judge-pegs-added = In Java, a + ' ' + b adds numbers, so write a + " " + b.
judge-needs-command = “{ $program }” is a file, and not the command that runs it. Try:
judge-compile-first = Compile “{ $program }” first. Then give the command that runs it, such as -- ./hanoi or -- java Main.

## Debugging a program

debug-running = Running your program, and trying repairs if it needs one…
debug-needs-file = Name your program, as in :debug hanoi.py
debug-bad-disks = Your program can be debugged with 1 to 10 disks.
debug-too-long = { $file } is longer than { $limit } KiB, which is the most that can be debugged.
debug-not-python = { $file } is not a Python program. For another language, check what it prints: echo 3 | ./hanoi | twistack hanoi check 3
debug-no-python = Python 3.8 or later was not found: none of python3, python and py starts it. Install it from python.org, or check your program's output with twistack hanoi check.
debug-unchanged = The file has not changed. Edit it and save it first.
debug-status = Your program, N = { $disks }
debug-title-right = Right
debug-title-wrong = What to change
debug-edit-and-run = edit your file, then press Enter
debug-more-below = { $key } for the rest
debug-right = Right: your program prints the shortest solution for N = { $tested }.
debug-try-judge = For Baekjoon, test its exact format and its speed too:
debug-fails-elsewhere = Right for N = { $shown }, but wrong for N = { $disks }.
debug-wrong-move = For N = { $disks }, move { $number } is the first wrong one: “{ $text }”
debug-no-output = The program ends without printing anything.
debug-prints-none = The moves are right, but the program also prints “None”. That is the result of a function that returns nothing.
debug-syntax-error = Python cannot read line { $line }, so nothing ran. It says: { $message }
debug-exception = Line { $line } stops with { $name }: { $message }. { $meaning }
exception-meaning = { $name ->
        [NameError] That name is misspelt, or has no value yet.
        [UnboundLocalError] A variable that a function assigns is its own, and starts without a value.
        [TypeError] A value is of the wrong type, such as text for a number, or a call has too few or too many arguments.
        [IndexError] That list has no such item. Often a disk is taken from an empty peg.
        [KeyError] The dictionary has no such key.
        [ValueError] The input is one line, with the number N alone.
        [EOFError] The input is one line with N, and the program asks for more.
        [AttributeError] That value has no method or field of this name.
        [ModuleNotFoundError] That module is not installed for this Python.
       *[other] { "" }
    }
debug-endless-recursion = The recursion never ends: the calls go on past the base case, or never reach it.
debug-endless-loop = The program never ends. It was stopped on line { $line }, long after it should have finished.
debug-stalled = The program did not finish within { $seconds } seconds, or it ended Python itself. It may be waiting for a window or a key.
debug-no-repair = No small edit was found that makes it right. Step through it, and compare each move with what you expect.
debug-other-goal = If peg { $peg } is your goal, change nothing, and add --to { $flag } to the command.
debug-goal-assumed = Your pegs' names do not say which is the goal, so check where the tower ends.
debug-fixed-count = Your program does not read N, so this run used { $disks } for the number on line { $line }.
repair-change = Change line { $line }:
repair-change-lines = Change lines { $first } to { $last }:
repair-add = After line { $line }, add:
repair-add-first = At the top of the file, add:
repair-delete = Delete line { $line }:
repair-reason = { $kind ->
        [arguments] The arguments were in the wrong order.
        [values] Values were in each other's places.
        [condition] The condition tested for the wrong case.
        [number] A fixed value was wrong.
        [arithmetic] The calculation was wrong.
        [name] The wrong name was used.
        [variable] This differs from call to call, so it has to be a variable.
        [type] A value was of the wrong type.
        [call] A call was given the wrong things.
        [return] The function did not return at the right place, or with the right value.
        [result] A result was thrown away, or used wrongly.
        [global] To change a variable outside it, a function has to declare it global.
        [indent] A line was in the wrong block.
        [order] The lines were in the wrong order.
        [base-case] The recursion needs a base case, where it stops.
        [missing-line] A line was missing.
        [extra-line] That line was one too many.
        [swap] The first assignment overwrote the value that the second needs.
        [missing-return] A return was missing.
        [parity] With an even number of disks, the goal and the spare peg trade places.
        [spelling] That name was not defined.
        [newline] A line break was missing, so two moves ran together.
       *[syntax] That was not valid Python.
    }
repair-tested = Tested for N = { $tested }.
repair-partial = That gets past the error, but the program is not right yet. Change it, and run it again.
tower-range = { $first }–{ $last }
program-main = main program
program-no-moves = No moves
program-tree-move = move { $number }  { $pegs }
program-calls = { $call } starts.
program-runs-line = Line { $line } runs.
program-returns = The inner call is done, and line { $line } goes on.
program-stopped = The program stopped here, on line { $line }.
program-ended = The program has ended.

## The lesson in recursion

lesson-suggestion = press { $key } for a lesson in recursion
lesson-suspended = The lesson is kept. { $key } returns to it.
program-suspended = :debug returns to your program.
lesson-status = Lesson, part { $part } of { $parts }
lesson-by-hand-title = { $disks } { $disks ->
        [one] disk
       *[other] disks
    } by hand
lesson-one =
    The puzzle: bring a tower from peg { $a } to peg { $c }, one disk at a time.
    Start with one disk. Press { $lift } to lift it and { $drop } to drop it, or drag it.
lesson-one-done = One disk needs no plan: you just move it.
lesson-two =
    Now two disks, to peg { $c }. A disk may never lie on a smaller one.
    Peg { $b } is spare: a disk can wait there.
lesson-two-done = The shortest way: disk 1 waits on { $b }, disk 2 crosses, and disk 1 follows.
lesson-three =
    Three disks. Think of the largest first: before it can go to peg { $c }, where must the other two be?
    { $hint } gives a hint.
lesson-three-done = The same plan again: two disks wait on { $b }, disk 3 crosses, and the two follow. And you already knew how to move two.
lesson-fewest = Done, with no move wasted.
lesson-more = Done in { $moves } moves; it can be done in { $fewest }.
lesson-blocks-title = 4 disks in three steps
lesson-blocks =
    You know how to move three disks, so stop thinking about how. Treat them as one block.
    Then four disks are only three steps. Press Enter for each.
lesson-block-park = 1. Move 3 disks from { $a } to { $b }, out of the way: 7 moves.
lesson-block-largest = 2. Move one disk, the largest, from { $a } to { $c }.
lesson-block-back = 3. Move 3 disks from { $b } to { $c }, on top of it: 7 moves.
lesson-blocks-done = So 4 is “move 3, move one, move 3”. And 3 is “move 2, move one, move 2”, down to none. That is recursion: the plan uses itself, for one disk fewer.
lesson-question-title = Predict: { $number } of { $total }
lesson-ask-first = The plan is now a function. hanoi(n, from, via, to) moves n disks from “from” to “to”, with “via” as the spare. This call takes { $disks } from { $from } to { $to }, so the smaller ones must first get out of the way. Which call does that?
lesson-ask-inner = Now we are inside { $call }. Each call has its own from, via and to: see under the pegs. It must take { $disks } from { $from } to { $to }. Which call does it make first?
lesson-ask-second = Back in the outermost call. Its first call is done, and it has just moved disk { $disk } to { $to }. Which call is next?
lesson-right = Right: it takes { $disks } from { $from } to { $to }.
lesson-wrong-same-n = That has n = { $n } again. Unless each call has fewer disks, the calls never end.
lesson-wrong-source = That looks for { $disks } on { $wrong }. Look at the pegs: the place to start is { $from }.
lesson-wrong-blocks-target = That puts { $disks } on { $to }, just where disk { $disk } has to go next.
lesson-wrong-goal = That takes { $disks } back to { $wrong }, while disk { $disk } is waiting on { $to }.
lesson-write-title = Write it yourself
lesson-your-function = Your function
lesson-write =
    Fill in the pegs with the keys f, v and t. A call takes them as: start, spare, goal.
    First call: get the smaller disks out of the way.
    Then print the largest disk's move.
    Second call: bring the smaller disks on top of it.
lesson-blanks-left = Fill in every blank first, with f, v and t.
lesson-no-peg-names = The pegs differ from call to call, so the function names them from, via and to. Press f, v or t.
lesson-pegs-here = (At the start, from is { $from }, via is { $via } and to is { $to }.)
lesson-running = Your function is running on three disks.
lesson-has-run = Your function has run on three disks.
lesson-bug-added = Something in your function has been changed. Watch where it goes wrong.
lesson-fix = Change the pegs with f, v and t, and run it again. A call takes them as: start, spare, goal.
lesson-works-at-once = It works, at the first try. Next we break it on purpose, for you to fix.
lesson-fixed = Fixed: seven moves, the fewest possible.
lesson-summary-title = Why it works
lesson-summary =
    With 0 disks there is nothing to do: the base case. And if the function can move n - 1 disks, its three lines move n. So it can move 1, then 2, then any number.
    Enter opens the debugger, where { $into } runs it line by line. { $copy } copies the program, and { $check } checks your own.

## Solver

solver = Solver
thinking = thinking…
no-solver = There are solvers for the 2x2, 3x3, 4x4, Pyraminx, Skewb, Square-1 and FTO.
retrace-title = Way back · { $moves }
only-retraces = No solver here: this retraces the way back.
retrace-too-long = This puzzle has no solver, and undoing every move takes over { $limit } moves.
only-for-small-cubes = { $flag } is for the 2x2 and the 3x3.
only-for-cubes = { $flag } is for cubes.
solver-hint-title = Hint · { $moves } to go
hint-type-or-play = Type { $typed } or press { $play }
hint-play = { $play } makes the move
solution-title = Solution · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
shortest-title = Shortest · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
distance-exact = exactly { $moves } { $moves ->
        [one] move
       *[other] moves
    } from solved
distance-at-most = at most { $moves } { $moves ->
        [one] move
       *[other] moves
    } from solved
solver-length = the solver: { $moves }
with-help = with help
solver-impossible = impossible: no solution has { $limit } moves or fewer
solver-too-slow = no solution of at most { $limit } moves was found in time; one may exist, with at least { $bound }
solver-too-long = no solution of at most { $limit } moves was found; one may exist
solver-cancelled = the search was cancelled
proof-progress = at least { $bound } moves; best so far { $best }: { $moves }
still-searching = still searching after { $seconds } s, on { $threads } { $threads ->
        [one] thread
       *[other] threads
    }
ctrl-c-stops = Ctrl+C stops
unproven = { $best } moves is not proven shortest; at least { $bound } are needed
unproven-mark = unproven
proof-estimate = about { $time } to go
proof-estimate-with-total = about { $time } for length { $length }, at most { $all } in all
proof-building = Building a table of { $size } in memory, to speed up the proof.
proof-building-progress = Building a table of { $size } in memory: { $percent }%
proof-table-can-be-kept = twistack tables build keeps one on disk, which saves this wait.
listing-shortest = { $length } moves is shortest; listing every solution of that length
listing-needs-memory = There is too little free memory to list the solutions.
incomplete-mark = shortest, but the list is incomplete
proof-without-table = { $reason } Going on without it.
proof-starting = Getting ready to prove…
proof-so-far = Proving: at least { $bound } moves; { $estimate }
proof-stopped = Stopped, unproven. No solution has under { $bound } moves.
proof-done = Proven: no solution is shorter than { $moves }.
proof-is-3x3 = Only a 3x3's solution can be proven shortest here.
table-none = No table is stored, so a long proof first builds one in memory.
    twistack tables build stores one of { $size }, and then a typical cube takes a second or two.
table-location = Location: { $file }
table-sizes = Sizes, for --memory: { $sizes }
table-valid = A table of { $size } is built, and its checksum is right.
table-building = Building a table of { $size }, which takes about { $time }.
    It needs that much disk, and as much memory now and during a proof.
table-built = Built in { $time }. twistack solve --optimal and the app's :prove will use it.
table-removed = Removed the table.
table-not-there = There is no table to remove.
table-too-small = --memory is under { $least }, the size of the smallest table. Write a size such as 250M or 2G.
table-bad-size = “{ $size }” is not a size for --memory. Write one such as 250M or 2G.
table-io = { $file }: { $reason }.
table-wrong-format = { $file } is not a table. twistack tables build replaces it.
table-version = { $file } has format version { $found }, from another twistack. twistack tables build replaces it.
table-truncated = { $file } is cut short. twistack tables build replaces it.
table-damaged = { $file } is damaged. twistack tables build replaces it.
table-allocation-failed = The system refuses the { $needed } of memory that the table needs. twistack tables build --memory makes a smaller one.
table-low-memory = The table needs { $needed } of memory, and { $free } is free. twistack tables build --memory makes a smaller one.
table-low-disk = { $file } needs { $needed } of disk, and { $free } is free.
table-busy = Another twistack is building the table. Wait for it to finish.
table-interrupted = Interrupted.
table-unchanged = { $reason } Nothing was changed.
state-length = { $found } stickers, not { $expected }
state-same-centres = two centres are both { $letter }
state-unknown-colour = “{ $letter }” is not one of the cube's six colours
state-count = { $count } stickers of { $letter }
state-count-more = { $before }, { $count } of { $letter }
state-count-and = { $before } and { $count } of { $letter }
state-no-such-piece = the colours at { $slot } match no piece
state-same-piece = the { $first } and { $second } pieces have the same colours
state-twisted = a corner is twisted
state-net-order = these letters go row by row across the net; give one face after another, as U R F D L B
state-flipped = an edge is flipped
state-swapped = two pieces are swapped

## Moves in words

face-u = top
face-r = right
face-f = front
face-d = bottom
face-l = left
face-b = back
direction-clockwise = clockwise
direction-half = half a turn
direction-anticlockwise = anticlockwise
direction-two-steps = two fifths { $way }
turn-face = Turn the { $face } face { $way }.
turn-wide = Turn the { $face } face and the layer next to it { $way }.
turn-slice = Turn the middle layer { $way }, as seen from the { $face }.
turn-whole = Turn the whole cube { $way }, as seen from the { $face }.
move-in-short = { $name ->
        [r] right side up
        [r-prime] right side down
        [l] left side down
        [l-prime] left side up
        [u] top to the left
        [u-prime] top to the right
        [d] bottom to the right
        [d-prime] bottom to the left
        [y] whole cube to the left
        [y-prime] whole cube to the right
        [y2] whole cube half way round
        [z2] whole cube upside down
        [x] whole cube, front to the top
        [x-prime] whole cube, top to the front
        [z] whole cube, top to the right
        [z-prime] whole cube, top to the left
        [u2] top twice
        [d2] bottom twice
        [r2] right side twice
        [f] front clockwise
        [f-prime] front anticlockwise
        [f2] front twice
        [rw] two right layers up
        [rw-prime] two right layers down
        [m-prime] middle slice up
        [m2] middle slice twice
       *[other] {""}
    }
turn-puzzle = Turn the whole puzzle { $way }, as seen from the { $place }.
turn-corner = Turn the { $place } corner with its layer { $way }.
turn-tip = Turn only the { $place } tip { $way }.
turn-all-but-one = Turn all but the far layer { $way }, as seen from { $place }.
turn-layer = Turn the { $face } layer { $degrees }° { $way }.
turn-slash = Turn the right half over.
turn-clock-over = Turn the clock round, to see its other side.
turn-dials = With the pins { $pins } up, turn { $hours } { $hours ->
        [one] hour
       *[other] hours
    } { $way }.
turn-from-behind = On the far side: { $turn }

## Solves tab

guide-solves =
    Every finished attempt is stored. It counts in the statistics only if it is your first try at a full scramble, without help, and is turned key by key or timed on a real cube. The rest are practice.
    mo3 is the mean of three solves. An average such as ao5 drops the best and worst 5%, at least one each. ★ marks a best, a former best is green, and * marks a comment.
    A filter is a date such as 2026-03, two dates with .. between, “today”, “this month”, a time such as <15, “case Ua”, “bests”, or a part of a comment. The figures and charts are then for the solves that are listed.
    sub-15 is the share of results under 15 seconds. :target sets that time.
    A review shows the shortest crosses of any 3x3 solve, and for one with moves, what cost most in each stage. Paste a reconstruction to go through it here.
mouse-solves = With the mouse, click a solve to select it and again to replay it, or click an average to open it.
guide-review = Select a line, and the cube jumps to that point of the solve. Effort is how hard moves are to turn, where U is 1. Other moves are shown only if they are clearly easier than yours.
guide-memo-review = These are the scramble's letters, in pairs. Type your own memo to find its first wrong letter: any order of new cycles is right. If the letters are not yours, set :buffers, :memo-hold or :memo-letters.
guide-fmc-review = Select a line to see the cube after it. Moves in round brackets are on the inverse scramble. To review a write-up from paper, paste it here.
guide-fmc = You have an hour to find a short solution. Starting shows the scramble and a worksheet, where you write your steps. Afterwards, the review shows what you missed. For an attempt on paper, type its solution or its length after :time.
guide-blindfold = Start the timer as you begin to memorise. Any key stops it, and Esc stops it with a DNF. With :phases 2, the first key ends the memo and the second the solve. The review shows the scramble's letters and checks your own. With a smart cube (:connect), it also says why an attempt was a DNF.
guide-multi-blind = Choose the number of cubes with :cubes, and see each scramble with ↑ and ↓. You have ten minutes a cube, up to an hour. Afterwards, type how many you solved: your points are those minus the unsolved ones. The review shows each cube's letters.
guide-trainer = A new case is taught in three steps: recognise it, make its moves, and make them with fewer cues. After that it is tested and timed, and comes back over the next days. Any moves that solve it count.
guide-find = These algorithms solve the case, the easiest to turn first. The picture shows the angle that the selected one starts from. To search in other layers, name them, as in :find RUD.
no-solves-yet = No solves yet. Solve a scramble on the Cube or Timer tab, or bring your csTimer history with “twistack import FILE”.
loading = Loading…
session-number = session { $place } of { $count }
stats = Statistics
stats-current = current
stats-best = best
stats-heading = Session | Solves | DNF | Best | Mean | ao5 | ao12 | ao100 | PB ao5 | PB ao12 | PB ao100
result = Result
single = single
mean = mean
replay = Replay
chart-trend = trend
chart-histogram = histogram
chart-splits = splits
chart-shares = shares
chart-trend-title = Trend
chart-histogram-title = Histogram
chart-splits-title = Splits
chart-shares-title = Each stage's share
trend-legend = line: mean of { $count } · ● bests
too-few-to-chart = A chart needs two solves that are not practice.
no-splits = Splits are for 3x3 solves by CFOP or Roux whose moves were kept.
splits-heading = time moves   TPS  pause
shares-note = over { $count } { $count ->
        [one] solve
       *[other] solves
    }
split-cross = cross
split-xcross-ending = Cross
split-pair = pair { $number }
split-block = block { $number }
practice = practice: { $why }
practice-mark = practice
unranked-mark = unranked
unranked-other-event = unranked: it is not a time
unranked-no-moves = unranked: give its moves, as in :edit 28
unranked-no-cubes = unranked: give its cubes, as in :edit 3/5
unranked-over-limit = unranked: over the time limit
practice-helped = it had help
practice-scramble = a short, given or repeated scramble
practice-typed = typed at the prompt
practice-resumed = it was interrupted
practice-imported = imported as practice
stored-as-practice = Stored as practice: { $reason }.
new-best = ★ New best! { $bests }
resume-prompt = You left in the middle of a solve. { $key } resumes it.
nothing-to-resume = There is no solve to resume here.
no-solve = There is no solve here.
edit-needs-view = :{ $name } edits solves on screen. Use it on the Timer or Solves tab.
score-is-dnf = Too few cubes were solved, so that attempt is a DNF whatever its penalty.
moves-take-no-plus-two = A fewest-moves result cannot have a +2.
dns-has-no-time = A DNS has no time. To give it one, type :edit 12.34
dnf-has-no-time = That DNF has no time. To give it one, type :edit 12.34
no-session = There is no session yet. :session NAME starts one.
no-moves-recorded = The moves of this solve were not kept.
cannot-retry = This is not a scramble for a puzzle that twistack has.
close-replay-first = Close the replay first.
nothing-to-restore = No solve has been deleted from this session.
edit-restored = restored
edit-undone = Undone: { $what }
edit-redone = Redone: { $what }
edit-made = { $what }. { $undo } undoes that.
edit-corrected = { $solve }: now { $result }
solve-in-session = { $result } in “{ $name }”
edit-renamed = “{ $name }” renamed “{ $new }”
edit-merged = “{ $name }” merged into “{ $into }”
edit-session-deleted = “{ $name }” deleted (solves: { $count })
edit-session-restored = “{ $name }” restored (solves: { $count })
edit-moved = { $count } solves moved from “{ $from }” to “{ $name }”
edit-solve-moved = { $solve }: moved to “{ $name }”
same-session = That is the same session.
session-other-event = “{ $name }” is for another event: { $event }.
copied = Copied, if your terminal allows it
name-taken = Give a name that no other session has.
active-session = New { $kind } solves go to “{ $name }”, from the Timer tab.
active-session-virtual = New { $kind } solves go to “{ $name }”, from the Cube tab.
sessions-title = Sessions
merge-title = Merge into
move-title = Move to
at-best = The best { $window }.
too-few-for = There is no { $window } here.
bad-date = Write a date as 2025, 2025-03 or 2025-03-14, and a range as 2024..2025.
listed-of = { $listed } of { $count }
chart-days = days
chart-bests = bests
chart-days-title = Solves a day
chart-bests-title = Personal bests
no-dates = These solves have no dates.
no-averages = Multi-blind has no averages.
phases-title = Phases
phase-number = phase { $number }
phase-memo = memo
phase-execution = execution

## Stored data

unsaved = NOT SAVED
not-saved = Not saved yet, and trying again: { $reason }
save-recovered = Everything is saved now.
store-damaged = line { $line } is damaged, and left in place ({ $count } in all)
store-newer = written by a newer twistack, so this one will not change it
store-replaced = solves.jsonl was replaced or deleted. Its missing records are written again.
store-locked = another program holds the lock on solves.jsonl
rescued-to-file = Some records could not be saved. They are in { $file }, and will be imported at the next start. Copy that file elsewhere before you restart the computer.
rescued-to-screen = The records above could not be saved. Copy them to a file, and import it.
rescue-imported = { $count ->
    [0] Saved the changes that could not be saved last time.
    [one] Saved 1 solve that could not be saved last time.
   *[other] Saved { $count } solves that could not be saved last time.
    }
rescue-pending = Unsaved records are still in { $file }
imported = Added { $added } { $added ->
        [one] solve
       *[other] solves
    }; { $known } already there.
no-such-session = There is no session “{ $name }”.
import-rejected = { $file }: { $reason }. Nothing was imported.
import-too-large = { $file } is larger than the limit of 256 MiB.
import-unknown = this is not a csTimer export, another known timer's file or a list of times
import-invalid-json = the JSON is broken at line { $line }, column { $column }
import-invalid-solve = solve { $solve } of { $session } cannot be read
import-invalid-session = “{ $session }” cannot be read
import-invalid-cell = line { $line }: “{ $found }” cannot be read as { $column }
import-invalid-row = line { $line } is cut short or broken
import-ambiguous-date = line { $line }: “{ $found }” could have the day or the month first; save dates as YYYY-MM-DD
import-rounded-times = a spreadsheet has rounded times over a minute to tenths, and dropped any hours; the timer's own file has the exact times
import-ambiguous-unit = line { $line }: the unit of “{ $found }” is unclear; write times as 12.34 or 1:02.34
import-ambiguous-penalty = line { $line }: the penalty is separate from its time; write 14.34+, with the penalty included, or DNF(12.34)
import-ambiguous-plus-two = line { $line } has a +2 under “{ $column }”, and the time may or may not include it; name the time's column “Raw time” if it does not, or “Final time” if it does
import-unread-column = the column “{ $column }” may hold penalties, puzzles or sessions; name it Penalty, Puzzle or Session, or remove it
import-two-times = the time may be under “{ $first }” or under “{ $second }”; put it in one column named Time, and remove the other
import-blank-puzzle = line { $line } names no puzzle, though lines above it do; fill in every row
import-no-time-column = this table has no column named Time; give each solve a row, with its result under Time and its event under Puzzle
import-no-scrambles = “{ $session }” names no puzzle and has no scrambles; give its event, as in --event 333
import-no-common-puzzle = the scrambles of “{ $session }” do not show one puzzle; give its event, as in --event 333, or add a Puzzle column
import-ambiguous-puzzle = the scrambles of “{ $session }” fit more than one puzzle; add one of these: { $flags }
import-too-many-sessions = it has more sessions than the limit of { $limit }
import-event-unused = the file names its own puzzles, so --event was not used
import-newer = line { $line } was written by a newer twistack
import-encoding = this is not UTF-8, and was read as { $name }
import-utf16-without-bom = this looks like UTF-16 without a byte order mark; save it as UTF-8
import-bad-bytes = line { $line } has an invalid byte, replaced by � ({ $count } in all)
import-lone-surrogates = half a character was replaced by � ({ $count } in all)
import-skipped-line = line { $line } cannot be read, and was skipped: “{ $found }”
import-ignored-columns = these columns were not read: { $names }
import-rounded-dates = a spreadsheet has rounded the dates, so they may be hours off
import-no-penalties = CubeTime's CSV has no penalties; its JSON export does
import-report-counts = { $added } added, { $known } already there
new-session = new session
import-report-elsewhere = { $count } of those in other sessions, and left there
import-report-other-name = the file calls it “{ $name }”
import-report-renamed = it was “{ $name }”
import-report-deleted = { $count } of those deleted here
import-report-deleted-there = { $count } of those deleted, because the file deletes their session; choose it with :session, and if they are still missing use :restore
import-report-gained-details = { $count } gained moves or phases
import-report-kept = kept { $ours }; the file has { $theirs }
no-penalty = no penalty
no-comment = no comment
marked-deleted = deleted
import-report-is-listed = listed
import-report-empty = Skipped { $count } empty { $count ->
        [one] session
       *[other] sessions
    }.
import-report-stray-edits = Skipped { $count } { $count ->
        [one] edit of a solve that is
       *[other] edits of solves that are
    } not stored here.
import-report-training = Added { $count } { $count ->
        [one] record
       *[other] records
    } from the trainer.
import-report-session-changes = Applied { $count } { $count ->
        [one] change
       *[other] changes
    } to sessions: moves, merges, deletions or timing modes.
import-report-unfinished = An unfinished solve is waiting on the Cube tab.
export-not-for-cstimer = csTimer would add the Session and Puzzle columns to each time. For csTimer, leave out --format, or use --format cstimer-csv.
export-without-practice = Practice solves are left out. To export them, use --session “{ $name }”.
export-as-one-session = csTimer will read these { $count } sessions as one. To keep them apart, use --session, or leave out --format.

## Coach

coach = Coach
coach-not-for-puzzle = The coach does not teach the { $puzzle }. { $hint } shows the next move, and :solve shows them all.
method-not-for-puzzle = The method { $method } is not for the { $puzzle }.
coach-stage-title = { $number } of { $count } · { $stage }
coach-goal = Goal
coach-after-enter = Enter, then { $key },
coach-from-above = Your top layer, from above
coach-begin = { $key } begins. Type each move that is shown, or press { $play } to have it made.
coach-all-sides = All six sides
coach-legend-place = its place
coach-legend-grey = ignore
coach-pair = { $piece } pair
coach-come-apart = What you had solved has come apart.
coach-wrong-move = That was the wrong move.
coach-slip = That was { $made }, not { $wanted }.
coach-other-moves = Those were not the rule's moves.
coach-nothing-broken = Nothing is broken, so go on from here.
coach-lost-petal = That knocked a petal out. { $undo } takes the move back.
coach-finished-corner = The last finished corner is { $piece }, at the { $slot }.
coach-goes-on = The coach goes on from this cube, which may mean an earlier stage.
coach-rotated = You turned the whole cube in the middle of an algorithm.
coach-or-menu = Or press { $key } to pick another lesson.
coach-matching-edges = the two that match
menu-begun = begun
notation-suffixes = R' turns the other way from R, and R2 turns twice.
coach-unfinished = You are in the middle of an algorithm. Finish it:
coach-wanted-moves = Rule
coach-made-moves = Yours
coach-go-back = { $back } goes back to just before that.
coach-turn-back = Or turn back:
coach-went-back = Gone back. Go on with { $moves }
coach-your-turn-helped = Your turn. { $sheet } shows the rules, and { $hint } gives another hint.
coach-go-on = { $key } goes on.
coach-repeat = repeat { $number } of { $count }
coach-after-this = This rule, before and after
step-orient-2x2 = Turn the whole cube until a { $base } sticker faces down. That corner is finished, and so is any beside it that matches
step-set-up = Set it up
wrong-letter-key = That was { $made }. With letter keys Shift reverses, so for { $turn }, press { $key }.
sheet-mirror = On the left, swap left and right in all of that: { $moves }.
sheet-last-resort = Use this only when no other rule fits.
coach-needs-scramble = Scramble the cube first.
coach-not-blindfolded = The coach points at stickers, so it cannot help blindfolded.
coach-own-way = Some solved pieces are out of place. Carry on if you meant that.
mistake = { $kind ->
        [reversed] You turned { $made }, the wrong way. It should be { $wanted }.
        [doubled] You made { $wanted } twice. It should be once.
        [halved] You made only half of { $wanted }.
        [left-out] You left out { $wanted }.
        [mirror] That was the mirror image: the other hand's moves.
        [rotation-for-turn] You turned the whole cube ({ $made }). Turn only one layer ({ $wanted }).
        [turn-for-rotation] You turned one layer ({ $made }). Turn the whole cube ({ $wanted }).
        [wrong-move] You turned { $made }. It should be { $wanted }.
       *[wrong-hold] The moves were right, but the cube was not held or lined up for them.
    }
coach-your-turn = Your turn. { $sheet } shows the rules. { $hint } gives a hint, but then this does not count as done alone.
coach-which-moves = Type { $turn } or { $other } until it is so. { $hint } shows how far.
coach-stage-alone = Stage complete, and without a hint!
coach-compare = Does your cube look like this? If so, press { $yes }. If yours looks different, press { $no }.
coach-now-try = { $key } gives you a cube to try, with the instructions but fewer moves shown.
coach-now-alone = { $key } gives you a cube to do without hints.
coach-now-next = { $key } goes on with the course.
coach-next-stage = Next is stage { $number }, { $stage }.
coach-lucky = By luck, that finished more than one stage.
turn-back-on-yours = On your own cube, turn back: { $moves }
orientation = { $front } front, { $top } top
orientation-by-corner = Its top front right corner has { $front } in front, { $top } on top and { $right } on the right.
piece-at = The { $piece } is out of sight, at the { $slot }.
piece-name = { $piece } { $stickers ->
        [1] centre
        [2] edge
       *[3] corner
    }
coach-done = Congratulations! The cube is solved.
coach-is-hinting = The coach shows the next move already. { $key } plays it.
coach-stage-done = Stage complete. Well done!
coach-dismissed = The coach is closed. { $key } opens it again.
colour-w = white
colour-y = yellow
colour-g = green
colour-b = blue
colour-r = red
colour-o = orange
stage-name = { $stage ->
        [daisy] Daisy
        [cross] Cross
        [corners] First corners
        [middle] Middle layer
        [top-cross] Top cross
        [top-edges] Top edges
        [top-corners] Top corners
        [twist] Last twists
        [direct-cross] Direct cross
        [pairs] Pairs
        [oll-edges] OLL edges
        [oll-corners] OLL corners
        [pll-corners] PLL corners
        [pll-edges] PLL edges
        [oll] OLL
        [pll] PLL
        [pocket-layer] First layer
        [pocket-corners] Top corners
        [pocket-twist] Last twists
       *[short] Short solution
    }
stage-goal = { $stage ->
        [daisy] Four { $base } edges, the petals, round the { $top } centre on top.
        [cross] The petals go down into a { $base } cross that matches the centres.
        [corners] The four { $base } corners complete the first layer.
        [middle] Each middle edge is between the centres of its colours.
        [top-cross] A { $top } cross on top. Ignore the corners and the sides.
        [top-edges] Each top edge matches the centre below it.
        [top-corners] Each corner is between the centres of its colours, even if it is twisted.
        [twist] Twist the last corners, and the cube is solved.
        [direct-cross] A { $base } cross on the bottom that matches the centres, with no daisy first.
        [pairs] Pair each { $base } corner with its edge, and put both in their slot: the gap between their centres.
        [oll-edges] OLL makes the top all { $top }. The first look is at the edges: make a cross.
        [oll-corners] The second look of OLL is at the corners: turn { $top } up on all four.
        [pll-corners] PLL moves the top pieces home. The first look: make the corners match on every side.
        [pll-edges] The second look of PLL moves the edges, and the cube is solved.
        [oll] The whole top is { $top }.
        [pocket-layer] Four corners with { $base } down, whose colours match on every side.
        [pocket-corners] Each top corner has the side colours of the one below, even if it is twisted.
        [pocket-twist] Twist the last corners, and the cube is solved.
       *[other] The cube is solved.
    }
stage-introduction = { $stage ->
        [daisy] The cube is held with the { $top } centre on top. Bring the four { $base } edges up beside it, { $base } up, like the petals of a daisy. Their other colours do not matter yet.
        [cross] Each petal has a second colour. Line that up with its centre, and turn the petal down to the bottom. Four petals make a { $base } cross underneath.
        [corners] This needs your first algorithm, which is a fixed run of moves. It is called Righty: R U R' U'. Put a { $base } corner above its place, and repeat Righty until it drops in.
        [middle] Edges without { $top } belong in the middle layer. Each goes in with Righty and its mirror image Lefty: L' U' L U. The first lifts a corner out, and the second puts it back with the edge.
        [top-cross] Look only at the four edges on top. Those with { $top } up make a dot (none), a hook (two in an L) or a line (two opposite). Sandwich, which is Righty between F and F', takes each shape to the next, and a line to a cross.
        [top-edges] Now each edge of the cross must match the centre below it. Fish swaps two of them, and keeps the cross.
        [top-corners] A corner is in its place if it has the colours of the centres around it, even if it is twisted. Seesaw keeps the front right corner, and moves the other three round.
        [twist] Turn the cube over, and twist one corner at a time with Righty. The cube will look ruined. Carry on: it all comes back with the last corner, as long as you turn only the bottom between corners.
        [direct-cross] The daisy costs moves. Keep { $base } down, and take each { $base } edge straight to its place. With practice, you will plan two edges before you start.
        [pairs] F2L solves the first two layers together. A pair is a { $base } corner and the edge with its other two colours. Their slot is between those centres. There are four ideas: take out a stuck piece, hide one piece while you move the other, pair them, and insert.
        [oll-edges] OLL, orienting the last layer, makes the whole top { $top }. Two-look OLL does it in two goes. The first look is at the edges. You know this from the top cross. One new algorithm solves a hook at once.
        [oll-corners] The second look is at the corners. Count those with { $top } on top, and then see which way the others face. Each of the seven cases has its own algorithm, and the trainer helps you to remember them.
        [pll-corners] PLL, permuting the last layer, moves the top pieces to their places, by algorithms called perms. Two-look PLL does it in two goes. The first look is at the corners. Look round the sides for headlights: two corners of the same colour.
        [pll-edges] The second look is at the edges. An edge belongs on the side whose corners have its colour. There are four cases. M turns the layer between L and R, the way that L goes.
        [pocket-layer] A 2x2 is only corners, so any corner with { $base } down counts as finished. Add the others one by one on its right, with Righty: R U R' U'. R turns the right face and U the top, clockwise, and ' turns back.
        [pocket-corners] A top corner is in its place if it has both side colours of the corner below it, even if it is twisted. Seesaw keeps the front right corner, and moves the other three round.
       *[other] {""}
    }
stage-progress = { $stage ->
        [daisy] petals
        [cross] edges
        [middle] edges
        [top-cross] edges
        [top-edges] edges
        [direct-cross] edges
        [oll-edges] edges
        [pll-edges] edges
        [pairs] pairs
        [pll-corners] sides
       *[other] corners
    }
step-orient = Turn the whole cube until the { $base } centre is at the bottom
step-align = Turn the top until it matches the sides
step-whole-cross = The shortest { $base } cross
step-pair = The { $piece } pair
step-case = This is { $case }
step-short = This is the solver's solution. Keep holding the cube as it is shown
algorithm-name = { $name ->
        [righty] Righty
        [lefty] Lefty
        [sandwich] Sandwich
        [fish] Fish
        [seesaw] Seesaw
        [hook] Hook
        [sune] Sune
        [antisune] Antisune
        [h] H
        [pi] Pi
        [headlights] Headlights
        [t] T
        [bowtie] Bowtie
        [t-perm] T perm
        [y-perm] Y perm
        [ua-perm] Ua perm
        [ub-perm] Ub perm
        [h-perm] H perm
       *[z-perm] Z perm
    }
rule-when = { $rule ->
        [middle-petal] A { $base } edge is in the middle layer.
        [bottom-petal] An edge has { $base } facing down.
        [side-petal] A top or bottom edge has { $base } facing sideways.
        [petal-down] A petal is still on top.
        [corner-in] A { $base } corner is in the top layer.
        [corner-out] No { $base } corner is on top, but one at the bottom is wrong.
        [edge-in] A top edge has no { $top }, so it belongs in the middle layer. This one will go in on the { $side }, once it faces you.
        [edge-out] Every top edge has { $top }, but a middle edge is wrong.
        [line] Two { $top } edges on top make a line.
        [hook] Two { $top } edges on top make a hook. This turns it into a line.
        [dot] No edge has { $top } on top. This makes a hook.
        [neighbours] Two top edges that are side by side can match their centres.
        [opposites] Two top edges that are opposite can match their centres.
        [edges-match] All four top edges can match their centres.
        [one-corner] Just one top corner is in its place, even if it is twisted.
        [no-corner] No top corner is in its place.
        [turn-over] Every corner is in its place, but some are twisted.
        [twist-corner] A bottom corner does not have { $top } down. The rest looks mixed until the last corner is done.
        [last-turn] The bottom is all { $top }.
        [next-corner] The next { $base } corner, to go on the right of the finished ones, is on top.
        [next-corner-out] That next corner is at the bottom, but it is wrong.
        [one-corner-fits] Just one top corner at a time can be put above the corner with its side colours.
        [two-corners-fit] However you turn the top, two corners are in their places, or none is.
        [corners-fit] All four top corners can be put in their places.
        [cross-from-top] An edge on top has { $base } facing up.
        [cross-flipped] An edge on top has { $base } facing sideways.
        [cross-from-middle] A { $base } edge in the middle layer has its other colour beside that colour's centre.
        [cross-middle-out] A { $base } edge in the middle layer matches no centre.
        [cross-bottom-out] A { $base } edge at the bottom is wrong.
        [joined-pair] Corner and edge are paired on top: side by side, with both colours matching.
        [ready-pair] Corner and edge are apart on top, and show different colours there. Of the corner's two side stickers, the edge is opposite the one without { $base }.
        [same-colours] Corner and edge are apart on top, and show the same colour there.
        [other-colours] Corner and edge are apart on top, and show different colours there. Of the corner's two side stickers, the edge is opposite the { $base } one.
        [corner-faces-up] Corner and edge are apart on top, and { $base } faces up.
        [touching] Corner and edge touch on top, but their colours do not match.
        [in-slot] The corner or the edge is stuck in a slot.
        [direct-hook] Two { $top } edges on top make a hook.
        [sune] One corner has { $top } on top. With it at the front left, { $top } faces you on the front right corner.
        [antisune] One corner has { $top } on top. With it at the back right, { $top } faces you on the front left corner.
        [h] No corner has { $top } on top, and two sides show it twice.
        [pi] No corner has { $top } on top, and just one side shows it twice.
        [headlights] Two corners have { $top } on top. The other two show it on the same side.
        [t] Two corners have { $top } on top. The other two show it on opposite sides.
        [bowtie] Two corners that are diagonally opposite have { $top } on top.
        [t-perm] Just one side has headlights: two top corners of the same colour.
        [y-perm] No side has two top corners of the same colour.
        [ua-perm] One side of the top is all one colour. With it at the back, the front edge belongs on the right.
        [ub-perm] One side of the top is all one colour. With it at the back, the front edge belongs on the left.
        [h-perm] Every top edge belongs on the opposite side.
        [z-perm] Every top edge belongs on a side next to its own.
       *[auf] Each side of the top is all one colour.
    }
instruction = { $name ->
        [face-base-sticker] Turn the whole cube until the { $base } sticker faces you, on the { $side }
        [hold-in-front] Turn the whole cube until the edge is in front
        [hold-at-front-right] Turn the whole cube until that piece is at the front right
        [hold-place] Its place is between the centres of its colours. Turn the whole cube until that place is at the front right
        [face-edge] Turn the whole cube until the edge faces you. Its top colour must match the { $side } centre
        [hold-neighbours] Turn the whole cube until those two are at the back and the right
        [hold-opposites] Turn the whole cube until those two are at the front and the back
        [hold-placed-corner] Turn the whole cube until that corner is at the front right
        [hold-finished-corner] Turn the whole cube until a finished corner is at the front left, with a gap on its right. The next corner has the colour that faces you there
        [face-matched-sticker] Turn the whole cube until that centre faces you, with the edge on the { $side }
        [hold-base-sideways] Turn the whole cube until the corner is in front, with { $base } facing { $side }
        [hold-edge-at-side] Turn the whole cube until the edge is on the { $side }, with its slot in front
        [hold-edge-in-front] Turn the whole cube until the edge is in front, with the corner on its { $side }
        [hold-slot] Turn the whole cube until the stuck piece is at the front right. If both are stuck, start with the corner
        [face-top-colour] Turn the whole cube until the centre of the edge's top colour faces you
        [clear-side] Turn the top until no petal is on the { $side }
        [clear-front] Turn the top until no petal is in front
        [match-centre] Turn the top until the edge's side colour is above the centre of that colour
        [corner-above] Turn the top until the corner is at the front right, above its place
        [corner-above-slot] Turn the top until the corner is above its slot
        [edge-away] Turn the top until the edge is on the { $away }, away from its place
        [edge-to-right] Turn the top until the edge is on the right
        [edge-to-back] Turn the top until the edge is at the back
        [edge-to-front] Turn the top until the edge is in front
        [corner-to-back] Turn the top until the corner is at the back { $side }, above the edge
        [other-to-left] If the other piece is on top, turn the top until it is on the left, or for a corner the front left
        [line-across] Turn the top until the line runs from left to right
        [hook-at-back-left] Turn the top until those two are at the back and the left
        [match-two] Turn the top until two edges match their centres
        [match-all] Turn the top until all four edges match their centres
        [place-one] Turn the top until just one corner is in its place
        [place-all] Turn the top until all four corners are in their places
        [sune] Turn the top until that corner is at the front left
        [antisune] Turn the top until that corner is at the back right
        [h] Turn the top until two { $top } stickers face you
        [pi] Turn the top until two { $top } stickers face left
        [headlights] Turn the top until two { $top } stickers face you
        [t] Turn the top until { $top } faces you on the front left corner
        [bowtie] Turn the top until { $top } faces you on the front right corner
        [t-perm] Turn the top until the headlights are on the left
        [ua-perm] Turn the top until that side is at the back
        [ub-perm] Turn the top until that side is at the back
        [z-perm] Turn the top until the front edge belongs on the left
        [bring-corner] Turn only the bottom, never the whole cube, until that corner is at the front right
        [finish-bottom] Turn the bottom to finish
        [finish-top] Turn the top to finish
        [lift-petal] Turn the { $side } side up, to make it a petal
        [bottom-to-top] Turn the front twice, to bring it to the top
        [to-middle] Turn the front once, to bring it to the middle layer
        [top-to-bottom] Turn the front twice, to bring it down
        [flip-down] Bring it down the right side into the cross, and turn that side back
        [front-down] Turn the front, to bring it down
        [lift-edge] Lift it to the top, and turn that side back
        [face-slot] Turn the whole cube, so that the { $side } side faces you
        [upside-down] Turn the cube over, so that the { $top } layer is at the bottom
        [insert] Insert the pair: move it aside, lift the slot, bring the pair in, and put the slot down
        [pair-and-insert] Pair them and insert them in one go
        [hide-corner] Hide the corner: move it to the back, and turn the { $side } side up, so that it goes down there
        [hide-edge] Hide the edge: turn the { $side } side up, so that the edge goes down at the back
        [pair-up] Pair them, by bringing the hidden piece back
        [bring-back] Bring the corner back, ready to pair
        [separate] Take them apart
        [take-out] Take it out: lift the slot, turn the top, and put the slot down
        [repeat-until-solved] Repeat { $algorithm } until this corner is at the bottom with { $base } facing down. That takes 1, 3 or 5 times
        [repeat-until-down] Repeat all four moves of { $algorithm } until this corner has { $top } facing down. That takes 2 or 4 times
       *[do] Do the { $algorithm } algorithm
    }
pair-idea = { $name ->
        [take-out-corner] take out the corner
        [take-out-edge] take out the edge
        [take-out-both] take out both pieces
        [take-out-and-pair] take out and pair
        [separate] take them apart
        [hide-corner] hide the corner, and move the edge
        [hide-edge] hide the edge, and move the corner
        [hide-corner-and-pair] hide the corner, and pair
        [hide-edge-and-pair] hide the edge, and pair
        [pair] pair
        [insert] insert
       *[pair-and-insert] pair and insert
    }
sheet-title = { $course ->
        [beginner] Solving the cube
        [two-look] Towards one minute
       *[other] Solving the 2x2
    }
sheet-introduction = Keep { $base } down and { $top } up. In each stage, find a rule that fits and follow it, until the stage is done. U D F R L turn the top, bottom, front, right or left face clockwise, as you face it. R' is anticlockwise, and R2 is twice. To turn the whole cube, keep the same top: y brings the right side to the front, and y' the left.
sheet-about-wide = Rw turns the right face together with the layer beside it.
sheet-about-slice = M turns the layer between L and R, the way that L goes.
sheet-introduction-2x2 = A 2x2 has no centres. Start with any { $base } sticker facing down: that corner is finished.
wrong-letter-case = Lower case turns two layers, so that was { $made }. Type { $turn } in capitals.

## Learn tab

guide-learn = Follow “next” in the menu. Each stage is first shown, then tried, then done alone, and the three dots say how far you are. Any moves that reach a stage's goal are accepted. A pink outline marks the piece in hand, a blue one its place, and grey stickers do not matter yet.
section-real-puzzle = Just solve mine
section-beginner = Beginner's course
section-two-look = Towards one minute
section-2x2 = The 2x2 course
section-trainer = Trainer
about-real-puzzle = Enter the colours of the puzzle in your hands, and follow one move at a time. There is nothing to learn. For the 2x2, 3x3, 4x4, Pyraminx and Skewb.
about-two-look = The second course, and the start of the speedcubers' method, CFOP: a direct Cross, the First two layers at once (F2L), then Orienting and Permuting the last layer (OLL and PLL). And finger tricks.
about-2x2 = Three stages, with two algorithms from the beginner's course: Righty and Seesaw.
about-trainer = Learn algorithms a few at a time. Each case is taught before it is tested, and comes back after longer and longer gaps.
menu-pieces = The pieces
menu-pairs = Pairs (F2L)
menu-finger-tricks = Finger tricks
menu-guided = A guided solve
menu-solve-mine = My { $puzzle }
menu-coach-mine = Teach me on my { $puzzle }
menu-due = { $due } due
menu-resumes = { $key } goes on with the cube that you left.
about-pieces = Start here. A cube has three kinds of piece. See them, and point at them. It takes two minutes.
about-guided = A whole solve, with every move shown.
about-finger-tricks = Turn with a flick of a finger, so that you need not change your grip. Have a real cube in your hands for this.
about-solve-mine = Enter the colours of your { $puzzle }, and follow the computer's solution one move at a time. Your place is kept, also when you quit.
about-coach-mine = Enter the colours of your cube, and solve it by the beginner's rules, with every step explained. Your place is kept, also when you quit.
pieces-fixed = Centres never change places.
pieces-about-fixed = This cube is mixed, but its centres are where they were. Each centre says what colour its side will be. To solve the cube, you move whole pieces, not stickers.
pieces-find = Point at the { $piece }.
pieces-place = Point at the place where the outlined { $piece } belongs.
pieces-about-place = A piece belongs between the centres that have its colours.
pieces-how-to-point = Move the marker with the arrow keys and press { $key }, or click a sticker. The marker is at the { $place }.
pieces-right = Right, that is the { $piece }.
pieces-right-place = Right, the { $piece } belongs there.
pieces-wrong = That is the { $piece }. Try again.
pieces-wrong-place = That is the place of the { $piece }. Look at the centres.
pieces-done = You know the pieces.
pieces-summary = You will solve the cube a layer at a time: the bottom layer, the middle layer, and then the top layer.
fingers-grip = Hold the cube with both thumbs on the front, and your other fingers on the back. Keep that grip.
fingers-trigger = Now several moves as one motion. Go slowly, and repeat it six times: the cube is then as it was.
fingers-ask = What makes the move { $turn }?
fingers-right = Right. { $turn }: { $how }
fingers-wrong = Not quite. { $how }
fingers-legend = finger on the { $corner } corner
fingers-shown = That is all of them.
finger-name = { $finger ->
        [right-wrist] right wrist
        [left-wrist] left wrist
        [right-index] right index finger
        [left-index] left index finger
        [right-thumb] right thumb
        [right-ring] right ring finger
       *[left-ring] left ring finger
    }
finger-trick = { $name ->
        [r] Turn your right wrist. The left hand holds the other two layers.
        [l] Turn your left wrist. The right hand holds the other two layers.
        [u] Flick the back right corner towards you with your right index finger.
        [u-prime] Flick the back left corner towards you with your left index finger.
        [u2] Flick twice: with the right index finger, and then the middle finger.
        [f] Push the top right corner down with your right index finger.
        [f-prime] Push the bottom right corner up with your right thumb.
        [d] Pull the back left corner towards you with your left ring finger.
       *[d-prime] Pull the back right corner towards you with your right ring finger.
    }
result-alone = You solved it alone, without a single hint.
result-again = { $key } gives you another cube.
result-retry = You took a hint, so this does not count as alone. { $key } gives you another cube.
result-second-course = Next, get faster. { $key } opens “{ $lesson }” in the second course. To time a real cube, use the Timer tab.
result-next-lesson = Next: { $key } opens “{ $lesson }”.
result-trainer = Next, learn the algorithms by heart. { $key } opens the trainer.
sheet-rule-of = rule { $number } of { $count }
walkthrough-start = Before you start
walkthrough-hold = Hold yours so that it looks like the picture.
walkthrough-length = It takes { $moves } { $moves ->
        [one] move
       *[other] moves
    }. { $key } shows the next one, and nothing moves until you ask.
walkthrough-keep = Keep { $orientation }.
walkthrough-keep-grip = Keep holding it as you did for the first face.
walkthrough-copy = Clockwise is as you face that part. Yours should then match the picture. Press { $key }.
walkthrough-last = That is the last move. If yours is not solved after it, press { $key } to correct the colours.
walkthrough-turn-back = Make this only if you had made move { $number }. Yours should then match the picture. { $key } goes on.
walkthrough-undo-title = Undo move { $number }
walkthrough-corner = It is { $colours }. The outlined part goes one click.
walkthrough-from-right = seen from the right
walkthrough-from-front = seen from the front
quiz-ask-typed = Type the move, and press Enter. Small letters will do.
quiz-ask-letters = Press the move's letter without Shift: r makes R. With Shift it turns back: R'.
paint-title = Face { $number } of { $count }: { $face }
paint-advice-3x3 = Type the first letter of each colour, row by row, the centre too. Or click a colour, then stickers.
paint-advice-skewb = Type the first letter of each colour: the two top corners, the centre, then the two bottom corners. Or click.
paint-stand-pyraminx = Hold it with a tip up and a face towards you, and remember how. That face is now the front.
paint-turn-left = Keep the same top. Turn the whole puzzle to the left, to see the side that was on the right.
paint-legal-coach = It can be solved. { $key } starts the coach.
paint-solved = It is solved already. :reset clears the colours.
paint-check-cursor = Check the sticker at the cursor. Backspace clears it.
paint-too-many = Every sticker has a colour already. To change one, press Backspace or move with the arrows first.
paint-long-paste = That is more letters than the { $room } stickers from the cursor on.
paint-count = { $count } { $colour }
paint-counts = it has { $counts }, and should have { $each } of each
paint-piece = { $kind ->
        [centre] { $colours } centre
        [corner] { $colours } corner
        [tip] { $colours } tip
       *[edge] { $colours } edge
    }
paint-face-turned = the { $face } face seems to be entered the wrong way up
paint-faces-swapped = the { $first } and { $second } faces seem to have changed places
paint-no-such-piece = there is no such piece as a { $piece }
paint-mirrored-piece = the colours of the { $piece } go round the other way
paint-doubled-piece = the { $piece } is there once too often
paint-wrong-tip = a tip has other colours than the centre under it
paint-twisted = a corner is twisted. If the colours are right, twist one back by hand
paint-flipped = an edge is flipped. If the colours are right, take one out and turn it over
paint-swapped = two pieces are swapped. If the colours are right, it was put together wrongly
train-phase-recognise = 1/3 recognise it
train-phase-moves = 2/3 the moves
train-phase-names = 3/3 fewer cues
train-recognise = { $key } shows the algorithm. If you know it, just solve the case.
train-moves = Make these moves. Runs of moves that come up often have names.
train-names = Now with fewer cues: only each run's name, or its first move. { $hint } shows the moves again, and costs nothing.
train-shown = That solves the case. The cube shows what it did.
train-after-shown = { $key } sets it up again, with fewer cues.
train-look-task = { $stage ->
        [oll-edges] Make the { $top } cross.
        [oll-corners] Make the top all { $top }.
        [pll-corners] Make the corners match.
       *[pll-edges] Solve the cube.
    }
train-off-track = That was not the next move. { $undo } takes it back, and { $restart } starts again.
train-workload = { $due } due today · { $new } new
train-all-new = { $new } new, taught a few a day
train-status-new = not taught yet
train-status-due = due today
train-enough = { $days ->
        [one] Right. That is all for today: come back tomorrow. The rest is extra practice.
       *[other] Right. That is all for now: come back in { $days } days. The rest is extra practice.
    }
train-right = { $days ->
        [one] Right, { $case }. It comes back tomorrow.
       *[other] Right, { $case }. It comes back in { $days } days.
    }
train-status-later = { $days ->
        [one] due tomorrow
       *[other] due in { $days } days
    }
train-nothing-due = { $days ->
        [one] next due tomorrow · { $new } new
       *[other] next due in { $days } days · { $new } new
    }
trigger-set-up = line up
trigger-then = then
trigger-finish = finish
trigger-name = { $name ->
        [righty] Righty
        [lefty] Lefty
        [reverse-righty] reverse Righty
        [back-righty] back Righty
        [wide-righty] wide Righty
        [sledgehammer] sledgehammer
        [hedgeslammer] hedgeslammer
        [wide-sledgehammer] wide sledgehammer
        [j-trigger] J trigger
        [sune-start] start of Sune
        [take-out] take out
        [insert] insert
        [double-take-out] take out, twice
        [back-take-out] back take out
        [back-insert] back insert
        [back-double] back, twice
        [front-take-out] front take out
        [front-insert] front insert
        [front-double] front, twice
        [left-take-out] left take out
        [left-insert] left insert
        [slice-flick] slice and flick
       *[slice-double] slice, two flicks
    }
feature-edges = { $shape ->
        [dot] No edge has { $top } up: a dot.
        [line] The { $top } edges make a line.
        [hook] The { $top } edges make a hook.
       *[cross] The { $top } edges make a cross.
    }
feature-sides = { $pattern ->
        [bar] All three match: { $sides }.
        [opposite-headlights] Headlights (matching corners) round the opposite colour: { $sides }.
        [headlights] Headlights (matching corners): { $sides }.
        [left-block] A block of two at the left end: { $sides }.
       *[right-block] A block of two at the right end: { $sides }.
    }
feature-corners-up = Corners with { $top } up: { $count }.
feature-on-side = { $count } { $side }
feature-corners-sideways = The others show it on the sides: { $sides }.
feature-sticker = { $face } of { $corner }
feature-matching = Same colour: { $first }, { $second }.
feature-edge-same = The { $side } edge matches the { $sticker }.
feature-edge-opposite = The { $side } edge has the opposite colour to the { $sticker }.
feature-pair = The corner is at the { $corner }, with { $base } facing { $facing }. The edge is at the { $edge }, with the front colour facing { $edge_facing }.
feature-pair-relation = { $relation ->
        [joined] They are paired.
        [same] Their top colours are the same.
        [different] Their top colours differ.
       *[other] {""}
    }
mouse-learn = With the mouse, click a row to select it and again to open it. Drag a sticker to turn its layer. To paint, click a colour and then the stickers.
menu-notation = Notation
menu-exam = A solve alone
menu-sheet = The sheet
menu-next = ◂ next
help-level-show = Show
help-level-try = Try
help-level-alone = Alone
about-show = One instruction at a time, with every move shown.
about-try = The same instructions, but you work out how far to turn.
about-alone = Only the goal and the sheet. Finish without a hint to pass.
pieces-kind = { $count ->
        [1] A centre has one colour.
        [2] An edge has two colours.
       *[3] A corner has three colours.
    }
pieces-about = { $count ->
        [1] It is the piece in the middle of a side. There are six, and three are in sight. The other pieces are grey here.
        [2] It sits between two centres, where two sides meet. Its two stickers always stay together. There are twelve.
       *[3] It sits where three sides meet. Its three stickers always stay together. There are eight.
    }
menu-cfop = A solve by CFOP
menu-train-cross = The cross
menu-train-two-look-oll = Two-look OLL
menu-train-two-look-pll = Two-look PLL
menu-train-oll = All 57 OLL
menu-train-pll = All 21 PLL
about-notation = Every move has a name. See each one turn the cube, then try ten yourself.
about-beginner = From the names of the pieces to a whole solve by yourself, in eight stages and five algorithms.
about-exam = The end of the course: a whole solve without hints. You may look at the sheet.
about-sheet = Every rule of the course, each with a picture before and after. You can save it as a page to print.
about-cfop = The speedcubers' method: a shortest cross, four pairs, then the last layer in two algorithms.
about-train-cross = Plan the whole cross before you turn, and compare it with the shortest.
about-train-two-look-oll = Make the top one colour in two looks: first the edges, with three cases, and then the corners, with seven.
about-train-two-look-pll = Finish the last layer in two looks: first the corners, with two cases, and then the edges, with four.
about-train-oll = Orient the last layer in one go. Slow and failed cases come back more often.
about-train-pll = Finish the last layer in one go. Slow and failed cases come back more often.
menu-train-pairs = 41 F2L pairs
menu-train-coll = COLL
menu-train-cmll = CMLL, for Roux
menu-train-cll = The 2x2's CLL
menu-train-zbll = ZBLL
menu-train-eg1 = The 2x2's EG-1
menu-train-eg2 = The 2x2's EG-2
menu-train-reviewed = From the review
menu-train-own = Set: { $name }
menu-train-invalid-set = Mistake in { $file }
about-train-pairs = Every case of the front right pair, with the other three pairs solved.
about-train-coll = With the top cross made, orient the last layer and place its corners in one go: 42 cases.
about-train-cmll = With both blocks built, solve the last four corners in one go: 42 cases.
about-train-cll = With the first layer of a 2x2 solved, finish it in one go: 42 cases.
about-train-zbll = With the top edges oriented, solve the last layer in one go: 472 cases, beside the 21 PLLs.
about-train-eg1 = With a 2x2's first face made, and its one matching bar at the back, finish it in one go: 43 cases.
about-train-eg2 = With a 2x2's first face made, and no matching bar in it, finish it in one go: 43 cases.
about-train-own = Your own set, from { $file }. Cases in it: { $count }.
notation-advice = Clockwise is as you would see it facing that side.
quiz = Quiz
quiz-ask = Make that move.
quiz-right = Right, that is { $turn }.
quiz-wrong = That was { $made }. The move asked for is { $turn }.
quiz-done = Done, with { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    }.
paint-orientation = Hold the { $front } centre towards you, with { $top } on top.
paint-advice = Type the first letter of each colour, row by row. Or click a colour, then stickers.
paint-correct = To change a sticker, go to it with the arrows and type its colour.
paint-retyping = Go on typing over the old colours. { $key } checks them when you are done.
paint-any-side = Hold it any way, and remember how. The side facing you is now the front.
paint-turn-to = Hold it as at first, keep the same top, and look at its { $face } side.
paint-tip-forward = Hold it as at first, and tip the top towards you.
paint-tip-back = Hold it as at first, and tip the top away to see the bottom.
paint-not-the-centre = The centre here is { $centre }, but you typed another colour. Is there a letter too many, or too few?
paint-centre-remedy = Backspace takes letters back. If you are leaving out the centres, press { $key }.
paint-without-centres = Your letters are read as eight a face, without the centres. If you meant to type them, go back with Backspace.
paint-compare = Compare each face with yours.
paint-turn-face = { $key } turns it for you. Backspace clears it, to type again.
paint-swap-faces = { $key } swaps them back.
paint-check-outlined = Check the outlined stickers, starting at the cursor. Backspace clears one.
paint-mended = Done. Check that the picture now matches your puzzle.
paint-other-puzzles = Another puzzle? { $menu } lists them.
paint-legal = It can be solved. { $key } shows you how, one move at a time.
paint-impossible = No { $puzzle } is like this: { $reason }.
paint-unfinished = First give every sticker a colour, so that they make a possible puzzle.
train-this = Solve this case
attack-title = Time attack
attack-best = best { $time }
attack-best-before = your best was { $time }
attack-progress = case { $number } of { $count }
attack-splits = Splits
attack-earlier = Earlier attacks
attack-slowest-first = Splits, slowest first
attack-new-best = A new best time attack!
attack-about-virtual = { $key } starts the clock and shows the first case. Each case you solve brings the next.
attack-about-real = { $key } starts the clock and shows the first case. Do its algorithm, and press any key for the next. Do not scramble in between.
attack-needs-cases = A time attack needs at least two cases.
footer-time-attack = time attack
footer-next-case = or any key: next case
train-line-up = The top, from above, lined up for the algorithm
about-fingers-show = Each move, with the finger that makes it.
about-fingers-try = You name the finger, and see which corner it pushes.
about-fingers-alone = You name the finger. Finish without a mistake to pass.
train-cross-task = Make the white cross.
train-real = Do the whole scramble, rotations too. Esc counts as a failure.
train-real-unseen = Do the whole scramble, rotations too, without looking at the top. The case shows when you start.
train-recognising = Press a key when you recognise the case.
train-executing = Press a key when it is solved. Esc counts as a failure.
train-pair-task = Put the outlined pair in the front right slot.
train-splits = recognition { $seeing }, execution { $turning }
train-failed = failed
train-last = Last: { $case }, { $result }
train-list = Cases, over their last 5 tries
train-heading = tries  recog   exec  failed
train-ticked = only the { $ticked } ticked of { $count } are drilled
trainer-bad-phases = Use 2 phases to time recognition separately, or 1 not to.
algorithm-rejected = That does not solve { $case } from any angle.
only-in-trainer = That works only on a case in the trainer.
only-for-real-cube = That works only on a real cube that you have entered.
only-on-cube-tab = That works only on the Cube tab.

## Settings

settings = Settings
settings-note = Saved in config.toml, where you can also set keys and colours.
settings-note-averages = For any others, type a command such as :averages mo5 ao25.
setting-value = { $name }
setting-keys = Keys
setting-layout = Keyboard layout
setting-blindfold = Blindfolded
setting-sort = Order of the list
setting-loop = Hanoi repeats
setting-disks = Disks at the start
setting-speed = Speed at the start
setting-view = View
setting-camera = Camera
camera-was-reset = This is the usual angle, at which the letters name the faces.
setting-hidden-faces = Hidden faces
setting-labels = Face names
setting-animation = Animation
setting-inspection = Inspection
setting-inspection-count = Inspection counts
setting-blind-inspection = Inspect blindfold
setting-hold = Hold to start, ms
setting-running-time = Running time
setting-picture = Scramble's picture
setting-scramble-size = Scramble's size
setting-averages = Averages shown
setting-focus = Focus while timing
setting-start = Open on
setting-peg-names = Hanoi's pegs
setting-code = Hanoi's code
setting-panel = Hanoi's panel
setting-lang = Language
setting-scheme = Colour scheme
setting-top = Colour on top
setting-theme = Your terminal is
setting-color = Colours
setting-graphics = Pictures
setting-mouse = Mouse
setting-letters = Sticker letters
setting-ascii = ASCII only
setting-buffers = Buffers
setting-memo-letters = Memo letters
setting-memo-hold = Hold for the memo
config-unknown = there is no setting or action “{ $name }”
config-key = “{ $name }” is not a key; write one such as r, Space, F2 or Ctrl+K
config-bound-twice = { $key } is given to two actions
config-colour = write a colour as "#ff8800"
config-speed-rows = speed-rows takes four rows of ten different keys, in lower case
config-memo-hold = the two colours of memo-hold are opposite each other in this colour scheme
config-version = this twistack reads only versions 1 and 2
set-version = this twistack reads only version 1
config-too-large = the file is larger than the limit of 64 KiB
config-badge = config error: { $key }
config-more = and { $count } more; any command, such as twistack stats, prints them all

set-too-large = a set is at most 1 MiB
set-bad-name = a name is 1 to { $limit } letters, digits or - _ + ' / . without spaces
set-name-taken = another set has this name
set-case-count = a set has 1 to { $limit } cases
set-too-long = { $case } has more than { $limit } moves
set-breaks-solved-pieces = the moves of { $case } take apart what “from” has solved
set-nothing-to-do = the moves of { $case } change nothing that “goal” asks for
set-duplicate-cases = { $first } and { $second } are the same case

review-title = Review
review-pasted = Reconstruction
review-better-solution = Easier moves
review-top-findings = What cost most
review-stages = Stages
review-steps = As written
review-steps-heading = moves
review-remarks = Remarks
review-crosses = Shortest cross
review-extended-crosses = Shortest XCross
review-times-heading = look   turn
review-moves-heading = STM effort
review-skipped = skipped
review-step = Step { $number } of { $count }
review-used = used
review-easier = easier
review-no-moves = No moves were kept for this solve, so only its scramble is reviewed.
review-unsolved = These moves do not solve the cube.
review-unknown = This solve is not CFOP, Roux or ZZ, so it is not split into stages.
review-legend = STM counts a slice as one move. Effort is how hard moves are to turn: U is 1.
effort-note = (effort { $effort })
review-is-3x3 = Only a 3x3 solve can be reviewed.
review-needs-scramble = This solve has no scramble that can be read.
review-suspended = Practise from this position. The review stays open on the Solves tab.
only-in-review = That works only in a review.
close-review-first = Close the review first.
no-case-here = This line is not about a case.
no-slow-cases = No case has come up often enough to be called slow.
no-cases-known = Too few solves here have moves, so their cases are unknown. The Learn tab drills any case.
method-cfop = CFOP on { $colour }
method-zz = ZZ on { $colour }
method-roux = Roux on { $colour }
method-unknown = method unknown
finding-recognition-time = looked longer than usual
finding-easier-moves = there were easier moves
finding-easier-algorithm = there is an easier algorithm
finding-easier-square = easier moves for the square
finding-easier-last-pair = easier moves for the last pair
finding-easier-pair = easier pair: { $pair }
finding-wasted = { $turns } { $turns ->
        [one] turn
       *[other] turns
    } wasted
cross-of = { $colour } cross
extended-cross-of = { $colour } xcross
ghost-title = Ghost · { $time }
ghost-waiting = It starts with your first turn
ghost-beaten = You won by { $by }
ghost-won = The ghost won by { $by }
ghost-tie = A tie

session-review-title = Review of { $name }
session-review-progress = { $done } of { $all } solves
session-review-is-3x3 = Only a session of 3x3 times, from full scrambles, can be reviewed.
session-review-solves = Counted solves with a scramble: { $count }.
session-review-too-few = That is too few: a review needs { $least }.
session-review-cross-given = The cross is { $colour }.
session-review-cross-seen = You start with { $colour } in { $count } of them.
session-review-cross-assumed = The cross is taken to be { $colour }.
session-review-stages = Stages that lose the most time
session-review-stages-heading = stage | lost | time | looking | solves
session-review-stages-note = Mean times. “Lost” compares each stage with its fastest quarter.
session-review-cases = Cases that lose the most time
session-review-cases-heading = case | lost | time | looking | seen
session-review-cases-note = Seen at least { $least } times. “Lost” is compared with your median for the set.
session-review-lengths = Times by the cross's length
session-review-lengths-heading = shortest cross | median | solves
session-review-trend = Each extra move costs you { $seconds } s, give or take { $margin }, over { $count } solves.
session-review-no-trend = Over { $count } solves, a longer cross has not clearly slowed you.
session-review-colours = What other colours offered
session-review-colours-heading = colour | moves | easy
session-review-any-colour = any colour
session-review-colours-note = The mean shortest cross over { $count } scrambles. Easy is at most { $moves } moves.
session-review-missed = Easy scrambles that went badly
session-review-missed-heading = time | usual | cross
session-review-missed-note = Crosses of at most { $moves } moves. “Usual” is the median of the 50 nearest solves.

## Command-line help and usage errors

cli-about = Play the Rubik's cube and watch the Tower of Hanoi, in the terminal
cli-examples =
    Examples:
      twistack                          play the cube; Tab shows the Tower of Hanoi
      twistack --size 4 --keys letters  a 4x4 that turns at each key
      twistack apply "[R, U]2"          print the cube after some moves
      twistack scramble --count 5       five scrambles
      twistack --event pyraminx         another puzzle
      twistack solve "R U2 F' L"        a solution of at most 20 moves
      twistack render "R U" -o a.gif    the moves as a picture
      twistack timer                    time a real cube
      twistack import cstimer.txt       bring your csTimer history along
      twistack hanoi moves 3            the seven moves for three disks
      twistack hanoi debug hanoi.py     find the mistake in your Python program
      twistack hanoi judge -- ./hanoi   judge your program as Baekjoon does
    { "  ./" }mine | twistack hanoi check 3   check the moves that any program prints
cli-timer = Open the Timer tab, in the session that was used last
cli-plain = The cube game line by line, for pipes and screen readers
cli-apply = Apply moves to a solved cube and print the result
cli-render = Draw a cube as a PNG or SVG, or its moves as a GIF
cli-scramble = Print scrambles
cli-solve = Solve cubes, one a line
cli-find = Find algorithms for a case, the easiest to turn first
cli-find-example =
    Examples:
      twistack find "(R U R' U R U2 R')'" --turns RU    other ways to do a Sune
      twistack find "F R U R' U' F'" --goal oll        algorithms for an OLL case
cli-memo = Print the letters that a blindfold solver memorises
cli-tables = Show, build or remove the table that makes proofs fast
cli-tables-build = Build the table
cli-tables-remove = Remove the table
cli-sheet = Print the rules of a course
cli-hanoi = Open the Hanoi tab, or print Hanoi moves
cli-hanoi-moves = Print the number of moves and, up to 20 disks, the moves
cli-hanoi-at = Print a move, the position after it and the call stack
cli-hanoi-check = Check what your own program prints, and find its mistake
cli-hanoi-check-example =
    Example:
      echo 3 | python hanoi.py | twistack hanoi check 3
cli-hanoi-judge = Run your program as the online judge does, for Baekjoon 1914 or 11729
cli-hanoi-judge-example =
    The program runs with your own rights. Examples:
      twistack hanoi judge -- python3 hanoi.py
      twistack hanoi judge --problem 11729 -- ./hanoi
cli-hanoi-debug = Step through your own Python program, and find the line to change
cli-hanoi-debug-example =
    The program runs with your own rights, and its file is not changed. Example:
      twistack hanoi debug hanoi.py
cli-hanoi-render = Draw the tower beside its code: the start as a PNG or SVG, or the solution as a GIF
cli-hanoi-path = Print the shortest path between two positions
cli-import = Add the solves of csTimer or another timer to yours
cli-export = Print all stored solves
cli-stats = Print each session's bests and averages
cli-review = Print what would have been faster in a 3x3 session
cli-devices = List smart cubes and timing mats, or watch, record or replay one
cli-devices-watch = Print each turn of a cube, or each time of a mat, as it comes
cli-devices-record = Save what a device sends: JSON for a cube, WAV for a mat
cli-devices-replay = Print the turns or the times in a recording
arg-device-name = A part of a cube’s name, cube for any, mat for the sound input, or a serial port
arg-device = Connect to a smart cube (cube, or its name), a mat (mat, or a serial port) or a recording
arg-recording = A cube’s JSON recording, or a mat’s WAV file
arg-recording-output = The file to write, which must not exist yet
cli-doctor = Print what a bug report needs, and what would make twistack better here
cli-completions = Print a shell's completion script
cli-man = Print the man page
cli-heading-everywhere = Everywhere
cli-heading-app = In the app
arg-lang = Language of the messages
arg-scheme = Which colour each face has
arg-color = How many colours the terminal shows
arg-graphics = How the app draws its pictures
arg-mouse = Whether the app uses the mouse
arg-keys = How the keyboard turns the cube
arg-scramble = Start from this scramble
arg-size = Layers along a cube's edge, 2 to 7 [default: 3]
arg-event = A competition's event, such as 444, 333bf, pyraminx or sq1
arg-seed = The same seed gives the same scrambles
arg-length = Scramble with this many random moves, for an easy game
arg-moves = Moves in cube notation [default: standard input]
arg-file = Read from this file; - is standard input
arg-notation = How the moves are written: slice for blindfold sheets, sarah for the Skewb, niss for fewest moves
arg-json = Print JSON
arg-timer-session = Open this session, or create it
arg-apply-format = What to print
arg-render-moves = Moves in cube notation, which a GIF plays
arg-setup = Moves that are made first, and not played
arg-view = How the cube is drawn
arg-camera = Where the 3D view looks from
arg-hidden-faces = Float the hidden faces behind the 3D view
arg-labels = Name the faces of the 3D view
arg-outline = Outline the piece with these colours, such as wgr
arg-arrow = Draw an arrow for this move on a PNG or SVG
arg-output = The file to write, ending in .png, .svg or .gif
arg-width = Width in pixels, 16 to 4096, and to 1600 for a GIF
arg-background = The colour behind the picture: white, black, or such as #f0f4f8
arg-count = How many scrambles [default: 1, or 2 for multi-blind]
arg-case = Only this case or group of a training type, such as Ua or T; may be repeated
arg-odds = Whether cases come up as in real solves, or equally often
arg-facelets = Read stickers instead of moves
arg-max-length = The most moves to accept [default: 20 for a 3x3]
arg-time-ms = Keep looking for shorter solutions for this long, for each cube
arg-optimal = Prove each solution shortest; see also twistack tables
arg-all-shortest = List every shortest solution, one a line
arg-method = Solve a cube as a person would, a step a line, or only a 3x3's cross on each colour
arg-find-setup = The moves that make the case on a solved cube
arg-find-goal = What the algorithm has to reach, with the first layer at the bottom
arg-find-turns = Turn only these layers, such as RUF, RrUM or "R U F2"
arg-find-count = How many algorithms to print, from 1 to 100
arg-buffers = The buffer stickers, such as UF,UFR or UR,LUB
arg-memo-letters = Your own 24 or 48 letters, in Speffz's order
arg-memo-hold = The colours on top and in front while you trace, such as yellow-red
arg-course = The course whose rules to print
arg-threads = Threads, 1 to 1024 [default: the number of cores]
arg-memory = The table's largest size, such as 500M or 2G [default: a quarter of the free memory, up to 1G]
arg-app-disks = Disks in the app, 1 to 100
arg-pegs = Pegs, 3 to 6
arg-rules = Between which pegs a disk may move
arg-moves-disks = Disks, 0 to 10000 [default: standard input]
arg-all = Print the moves however many there are
arg-at-disks = Disks, 0 to 10000
arg-at-number = The number of the move; 0 is the start
arg-render-disks = Disks, 1 to 100
arg-path-from = The peg of each disk, largest first, such as 133
arg-path-to = The position to reach [default: all on peg 3]
arg-check-disks = The number of disks that the program was run with, 0 to 10000
arg-check-file = Read its output from this file [default: standard input]
arg-check-to = The goal, as a number from 1 or a letter [default: the last peg]
arg-check-files = More files of output. Several files give a table, or lines of JSON
arg-judge-problem = 1914 goes up to 100 disks, with moves up to 20; 11729 goes up to 20
arg-judge-time-limit = The time for each run, 0.01 to 600 [default: 6 for 1914, 1 for 11729]
arg-judge-command = The command that runs your program, which reads N from standard input
arg-debug-file = Your program, which reads N from standard input
arg-debug-disks = The number of disks, 1 to 10 [default: 3]
arg-watch = Play its moves in the app, beside the right ones
arg-import-file = Another timer's export, a list of times, or a solves.jsonl; - is standard input
arg-import-event = The event of the solves whose puzzle the file does not name
arg-export-format = csTimer's JSON, a CSV for spreadsheets, or a CSV with only the columns that csTimer reads
arg-export-session = Only this session
arg-review-session = This session [default: the 3x3 session with the latest solve]
arg-last = Only the session's latest K solves
arg-cross = Your cross colour [default: detected from your moves, or white]
arg-shell = The shell
value-bad-size = the cube size must be from 2 to 7
value-bad-event = the events are { $events }
value-bad-length = the length must be from 1 to { $limit }
value-bad-threads = { $found } is not from 1 to 1024
value-bad-debug-disks = the number of disks must be from 1 to 10
value-bad-time-limit = the time limit must be from 0.01 to 600 seconds
value-bad-max-length = the length must be from 0 to 255
value-bad-solve-count = the number of solves must be a whole number, 1 or more
value-bad-find-count = the number of algorithms must be from 1 to 100
value-bad-app-disks = the app takes 1 to 100 disks
value-bad-picture-disks = a picture holds 1 to 100 disks
value-bad-width = the width is from 16 to 4096 pixels, and to 1600 for a GIF
value-bad-colour = expected a colour such as #ff8800
value-bad-pegs = the number of pegs must be from 3 to 6

## In English, clap prints its own wording of the messages from here on. Other languages use these.

clap-usage = Usage
clap-commands = Commands
clap-arguments = Arguments
clap-options = Options
clap-default = [default: { $value }]
clap-possible-values = [possible values: { $values }]
clap-help-flag = Print help
clap-version-flag = Print version
clap-help-command = Print this message or the help of the given subcommand(s)
clap-help-argument = Print help for the subcommand(s)
clap-unknown-argument = unexpected argument '{ $argument }' found
clap-unknown-command = unrecognized subcommand '{ $command }'
clap-unexpected-value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
clap-invalid-value = invalid value '{ $value }' for '{ $argument }'
clap-missing-value = a value is required for '{ $argument }' but none was supplied
clap-missing-arguments = the following required arguments were not provided:
clap-repeated = the argument '{ $argument }' cannot be used multiple times
clap-conflict = the argument '{ $argument }' cannot be used with '{ $other }'
clap-conflicts = the argument '{ $argument }' cannot be used with:
clap-invalid-utf8 = invalid UTF-8 was detected in one or more arguments
clap-invalid-digit = invalid digit found in string
clap-empty-number = cannot parse integer from empty string
clap-number-too-large = number too large to fit in target type
clap-number-too-small = number too small to fit in target type
clap-similar-command = tip: a similar subcommand exists:
clap-similar-argument = tip: a similar argument exists:
clap-similar-value = tip: a similar value exists:
clap-pass-as-value = tip: to pass '{ $argument }' as a value, use '-- { $argument }'
clap-exists-elsewhere = tip: { $usage } exists
clap-remove-dashes = tip: subcommand '{ $command }' exists; to use it, remove the '--' before it
clap-try-help = For more information, try '--help'.

## twistack doctor

doctor-system = System
doctor-files = Files
doctor-terminal = Terminal
doctor-unknown = unknown
doctor-none = none
doctor-os = Running on
doctor-kernel = Solver kernel
doctor-kernel-portable = portable
doctor-kernel-threads = { $kernel }, { $count ->
        [one] 1 thread
       *[other] { $count } threads
    }
doctor-kernel-advice = Solving is several times slower without AVX2 or NEON, but the answers are the same. On Apple silicon or another ARM computer, install the ARM build.
doctor-memory = Memory
doctor-memory-free = { $size } free
doctor-variables = Variables
doctor-settings = Settings
doctor-solves = Solves
doctor-table = Proof table
doctor-not-created = not created yet
doctor-solve-count = { $count ->
        [one] 1 counted solve
       *[other] { $count } counted solves
    }
doctor-no-home = Your home folder is unknown, so nothing can be saved. Set HOME, or USERPROFILE on Windows.
doctor-cannot-write = This file cannot be written: { $reason }. Check the permissions of the file and its folders, and the free space on the disk.
doctor-config-advice = Correct the file, or delete it to get the defaults. { $error }
doctor-rescue-advice = Some records could not be saved, and are waiting in { $file }. Start twistack to save them.
doctor-table-advice = Only proofs of shortest solutions use it. Run “twistack tables build” to make them much faster.
doctor-name = Name
doctor-no-terminal = There is no terminal to ask, or TERM is “dumb”. Run this command in the terminal where you use twistack. Without one, “twistack plain” plays line by line.
doctor-no-name = it answered, but gave no name
doctor-no-answer = it did not answer
doctor-no-answer-advice = twistack works without answers, with pictures made of characters. If the connection is slow, try again.
doctor-not-asked = not asked, since this console cannot answer
doctor-size = Size
doctor-size-advice = The screens are laid out for 80x24 and more. Enlarge the window, or make the font smaller.
doctor-colours = Colours
doctor-colours-value = { $depth ->
        [truecolor] true colour
        [never] none
       *[other] { $depth } colours
    }; background { $background }
doctor-colours-advice = If your terminal has true colour, set COLORTERM=truecolor, or color = "truecolor" in the settings.
doctor-no-color-advice = Unset NO_COLOR to see the puzzles in colour.
doctor-colour-setting-advice = Your “color” setting asks for this. Set it to "auto" to get what the terminal has.
doctor-background-advice = If your background is light, set theme = "light".
doctor-pixels = Pixels
doctor-pixels-value = { $used ->
        [text] not used
       *[other] { $used } protocol
    }; offered: { $offered }; cell size: { $cell }
doctor-pixels-advice = Pictures are made of characters here. For pixels, use a terminal such as kitty, Ghostty, WezTerm, iTerm2 or foot.
doctor-pixels-setting-advice = Your “graphics” setting asks for characters. Set it to "auto" to get pixels where the terminal has them.
doctor-pixels-multiplexer-advice = tmux, screen and Zellij do not pass pictures on. For pixels, run twistack outside them.
doctor-pixels-windows-advice = Pictures are made of characters here. In Windows Terminal 1.22 or later, try “twistack --graphics sixel”.
doctor-pixels-unused-advice = This terminal draws pixels badly or hides its cell size, or your settings ask for ASCII or few colours. To try pixels anyway, give --graphics a protocol that is offered.
doctor-releases = Key releases
doctor-releases-reported = reported, so the timer starts when you let go of Space
doctor-releases-console = reported by the Windows console
doctor-releases-missing = not reported, so the timer starts when you tap Space
doctor-releases-advice = To start by letting go, use a terminal such as kitty, Ghostty, Alacritty, iTerm2 or foot.
doctor-releases-multiplexer-advice = To start by letting go, run twistack outside tmux, screen and Zellij.
doctor-releases-windows-advice = Some terminals, such as VS Code's, send the release with the press. Tap Space to start the timer there, or use Windows Terminal.

## Smart cubes and mats

device-connected = Connected to { $name }.
device-not-connected = Not connected
device-ended = No device is connected any more.
device-none = No device is connected.
device-name-too-long = A device’s name has at most { $limit } characters.
device-is-timing = The device is timing your solves. :disconnect goes back to the keys.
device-solve-cancelled = The device had lost track of that solve, so it was not stored.
device-solve-cut-off = The device was cut off during that solve, so it has no time and was not stored.
badge-searching = searching…
badge-reconnecting = cut off
badge-cube = cube
badge-mat = mat
footer-time-solve = time a solve
smart-searching = Looking for a smart cube. Turn a face to wake it.
smart-not-found = No smart cube was found. Turn a face to wake it, and close any other app that is connected to it.
smart-name-not-found = No cube called “{ $name }” was found. Turn a face to wake it. twistack devices lists the names.
smart-cannot-connect = Could not connect to { $name }: { $reason }. Close any other app that is connected to it, and try again.
smart-unknown-protocol = { $name } is not a cube that twistack can read.
smart-wrong-key = { $name } cannot be read without its MAC address. Find that in the maker’s app, and give it as in { $command } AB:CD:EF:12:34:56
smart-no-answer = { $name } does not report its state. Charge it, turn a face, and connect again.
smart-cut-off = The cube was cut off. Turn a face to wake it, and it will reconnect.
smart-none = No smart cube is connected. :connect finds one.
smart-is-recording = A recording cannot be marked as solved.
smart-marked-solved = The cube now counts as solved.
smart-battery-low = The cube’s battery is down to { $charge }%.
smart-lost = { $count ->
        [one] One of the cube’s turns was lost.
       *[other] { $count } of the cube’s turns were lost.
    }
smart-lost-some = Some of the cube’s turns were lost.
smart-delayed = The cube’s last turn has not arrived. Turn any face, and it will.
smart-awaiting-state = Waiting for the cube to report its state…
smart-mirror = Does yours look different? Solve it, and use :mark-solved.
smart-virtual-running = The smart cube is not shown during a solve of the virtual one.
smart-only-3x3 = A smart cube times only the 3x3 events that are scored by time.
smart-times = smart cube
smart-scramble = Scramble your cube with { $hold }.
smart-from-here = From your cube as it is, with { $hold }.
smart-turn-back = Wrong turn. Go back with { $moves }
smart-back-to-route = To go on with those moves, first turn { $moves }.
smart-ready = Scrambled. Your first turn starts the clock.
smart-ready-blind = Scrambled. { $key } starts the clock.
smart-solving = The clock stops when the cube is solved.
smart-scramble-first = Scramble the cube first.
smart-starts-clock = Your first turn after the scramble starts the clock. :disconnect goes back to the keys.
smart-stops-clock = The cube is not solved yet. If yours is, press Esc and use :mark-solved.
smart-first-turn-lost = The time of your first turn was lost, so that solve was not stored.
smart-last-turn-lost = The time of your last turn was lost, so that solve was not stored.
smart-stored-without-moves = Some turns were lost. The time is right, and was stored without the moves.
smart-set-up-title = Scramble your cube
smart-set-up = Your cube is past this lesson. These moves set it up, with { $hold }.
smart-or-mix = Or mix it up yourself, and press { $key }.
smart-past-stage = Your cube is still past this lesson. Mix it up some more.
smart-begin = { $key } begins. Make each move on your cube, and the screen follows.
smart-cannot-sense = Your cube cannot sense this. With { $hold }, press { $key }.
smart-turn-back-by-hand = Make the moves that are shown on your cube.
smart-undo-title = Turn back
smart-half-done = That is half of it. Turn one more quarter the same way.
smart-unplaced-loss = Turns were lost, perhaps the first or the last, so that solve was not stored.
smart-undo-by-hand = Turn your cube back:
smart-make-move = Make this move on your cube, and the next one follows.
smart-wrong-turn = That was { $made }, not { $wanted }. The move on screen puts it right.
smart-undoes-mistake = This undoes your wrong turn.
smart-solved = Your cube is solved. Mix it up, and its solution appears here.
smart-drill = Hold your cube with { $hold }. It need not be solved.
smart-drill-restarted = Turns were lost, so this starts again. It does not count against you.
smart-drill-untimed = The time of a turn was lost, so that case was not stored.
mat-searching = Listening for a mat. Switch it on, plug it in, and turn the input level up.
mat-silent = The mat has gone silent. Switch it on, or check its cable.
mat-times = mat
mat-starts-clock = The mat starts the clock. :disconnect goes back to the keys.
mat-stops-clock = The mat stops the clock.
mat-was-reset = The mat was reset before it stopped, so nothing was stored.
bluetooth-missing = { $system ->
        [linux] No Bluetooth was found. Plug in an adapter, install BlueZ, and start it: sudo systemctl start bluetooth
       *[other] No Bluetooth was found. Plug in an adapter for Bluetooth 4.0 or later.
    }
bluetooth-off = { $system ->
        [linux] Bluetooth is off. Switch it on in the system’s settings, or with: bluetoothctl power on
       *[other] Bluetooth is off. Switch it on in the system’s settings.
    }
bluetooth-denied = { $system ->
        [linux] You may not use Bluetooth. Join its group, and log in again: sudo usermod -aG bluetooth $USER
        [macos] Your terminal may not use Bluetooth. Allow it in System Settings, under Privacy & Security, Bluetooth.
       *[other] twistack may not use Bluetooth. Allow it in the system’s privacy settings.
    }
bluetooth-failed = Bluetooth failed: { $reason }. Switch it off and on, and try again.
sound-no-recorder = Listening to a mat needs arecord. Install the package alsa-utils.
sound-no-input = { $system ->
        [linux] No sound input works ({ $reason }). Plug in a microphone socket or a USB sound card; twistack devices lists them.
       *[other] No sound input works ({ $reason }). Plug one in, and let your terminal use the microphone in the system’s privacy settings.
    }
serial-denied = { $system ->
        [linux] You may not open { $port }. Join its group, and log in again: sudo usermod -aG dialout $USER
       *[other] { $port } may not be opened. Close any other program that uses it.
    }
serial-failed = { $port }: { $reason }. Plug the adapter in; twistack devices lists the ports.
recording-too-large = A recording may have at most { $limit }.
recording-malformed = This is neither a smart cube’s JSON recording nor a mat’s WAV file ({ $reason }).
recording-unknown-protocol = The protocol “{ $id }” is unknown.
recording-bad-entry = Entry { $number } of the traffic cannot be read: check its t, op, UUIDs and data.
recording-sample-rate = The sample rate is { $rate } Hz, and must be from { $least } to { $most }.
recording-wrong-key = No packet holds the cube’s state. The key is probably wrong: check the MAC address in “mac”.
recording-no-signal = No mat can be heard in this recording.
recording-is-no-device = That is a recording already. Name a cube, a serial port, or mat.
recording-exists = { $file } exists already. Choose another name.
recording-until = Recording until you press Ctrl+C, or for { $minutes } minutes.
recording-empty = Nothing was recorded.
recording-saved = Saved { $file }.
devices-cube = { $maker } smart cube
devices-sound = sound input, for a mat
devices-serial = serial port, for a mat
devices-cut-off = The device was cut off.
devices-state = State: { $facelets }
devices-battery = Battery: { $charge }%

## Finding algorithms

find-needs-small-cube = Algorithms can be found only for the 2x2 and the 3x3.
find-goal-not-for-2x2 = A 2x2 has no goal “{ $goal }”. Choose face, faces, layer or solved.
find-bad-turns = “{ $found }” is not a list of this cube's layers. Write one such as RUF or RrUM, without rotations.
find-already-reached = After that setup, the goal “{ $goal }” is reached already.
find-impossible = Turns of { $layers } cannot solve this case: they cannot take every piece to its place. Allow more layers.
find-not-found = No algorithm was found with { $layers }. There is none, or it is longer than about 20 moves. Allow more layers.
effort-needs-small-cube = Effort is scored only for the 2x2 and the 3x3.
find-title = { $case } · easiest first
find-heading = effort
find-in-use = in use
find-legend = Effort is how hard the moves are to turn. A flick of U is 1.0.

## Blindfold

memo-edges = Edges
memo-corners = Corners
memo-flips = Flips
memo-twists = Twists
memo-parity = Parity
memo-parity-yes = yes
memo-parity-no = no
memo-scheme-note = traced with { $top } top, { $front } front · buffers { $buffers } · see :memo-hold, :buffers
memo-unreadable = { $count } { $count ->
        [one] line
       *[other] lines
    } could not be read.
bad-buffers = Give an edge and a corner, each with the buffer sticker's face first, such as UF,UFR or UR,LUB.
bad-memo-letters = Give 24 different letters in Speffz's order, or 24 for the edges and 24 for the corners. Use _ for a sticker without one.
bad-memo-hold = Give the memo hold as the top colour and then a front colour beside it, such as yellow-red.
memo-type-yours = Type your own memo to check it
memo-cube-number = cube { $number } of { $count }
memo-line-too-long = A line of the memo holds at most { $limit } characters.
memo-right = Right.
memo-right-so-far = Right so far.
memo-right-swapped = It swaps { $pieces } for parity.
memo-right-misoriented = { $count } flipped or twisted { $count ->
        [one] piece is
       *[other] pieces are
    } left.
memo-wrong-letter = Letter { $number } should be { $right }, not { $typed }. Read the sticker at { $place }.
memo-wrong-break = Letter { $number }, { $typed }, is wrong. Start a new cycle on an unsolved piece, such as { $first }.
memo-too-long = Letter { $number }, { $typed }, is one too many.
memo-next-letter = It stops too soon: { $next } comes next.
memo-next-break = It stops too soon: another cycle is left, such as from { $first }.
dnf-title = What went wrong
dnf-move-reversed = Move { $number } was reversed: { $made } instead of { $right }.
dnf-move-extra = Move { $number }, { $made }, was one too many.
dnf-move-missed = A move was missed: { $right } after move { $number }.
dnf-move-wrong = Move { $number } was wrong: { $made } instead of { $right }.
dnf-pair-reversed = the pair { $right } was reversed, as { $made }.
dnf-pairs-swapped = the pairs { $right } were solved in the other order.
dnf-letters-missed = { $right } was missed.
dnf-letters-extra = { $made } was solved, but is not in the memo.
dnf-letters-wrong = { $made } was wrong. It should have been { $right }.
dnf-unfinished = the letters were right, but stopped before { $next }.
dnf-parity = Parity was missed: two edges and two corners are swapped.
dnf-misoriented = A flip or a twist was missed: { $pieces }.
dnf-broken-algorithm = The algorithm that starts at move { $number } was not finished, or has more than one wrong move.
dnf-other-buffers = These algorithms use other buffers than the ones set. Give yours with :buffers, such as UR,LUB.
dnf-unknown = No single move, pair or parity explains it.
event-has-no-cross = This event is not solved with a cross. Review one attempt with :review.
tracing-title = Tracing
tracing-yours = Your memo
tracing-answer = One right memo · you took { $time }
tracing-task = Start at your buffer. Type the letter of the place where its sticker belongs, then go on with the sticker that lies there. Any order of new cycles is right.
tracing-recent = { $right } of the last { $count } right, in { $mean }

## Fewest moves

fmc-normal = Normal
fmc-inverse = Inverse
fmc-time-left = Worksheet · { $time } left
fmc-best-so-far = best so far: { $moves }
fmc-solved-here = Solved in { $moves }. Hand it in with :submit on a new line, or go on looking.
fmc-worksheet-guide =
    Write one step on each line.
    R U F // text after slashes is a comment
    (R U) is on the inverse scramble
    R * U marks an insertion's place
    { "*" } = [R, U] is that insertion
    An empty line starts another try.
    :submit hands in the shortest solution.
fmc-worksheet-limit = A worksheet holds at most { $lines } lines of { $characters } characters.
fmc-no-help = There is no help during an attempt. Afterwards, its review shows what you missed.
no-fmc-attempt = No fewest-moves attempt is running.
fmc-pasted = Pasted write-up
fmc-yours = Your solve
fmc-handed-in = Handed in as
fmc-insertions = Best insertions for your { $left } skeleton of { $length }
fmc-no-insertion = No insertion of up to { $limit } moves, and no two 3-cycles, finish your { $left } skeleton
fmc-missed-eos = Short EOs missed (you found { $found } of { $count })
fmc-drs-from-your-eo = Shortest DRs after your EO, { $moves }
fmc-missed-drs = Short DRs missed, each after its EO
fmc-computers = A solution in the same steps
fmc-legend = Brackets are moves on the inverse. (8-3/25) is 8 moves, 3 cancel, 25 in all.
