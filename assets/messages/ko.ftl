## Every screen

tab-cube = 큐브
tab-hanoi = 하노이
too-small = 창이 너무 작습니다. { $columns }열 { $rows }행이 필요합니다.
help-title = 도움말
more-below = ↓ 더 보기
confirm-quit-title = 끝낼까요?
confirm-quit = 큐브 탭에서 아직 시간을 재고 있습니다.
unknown-command = “{ $name }” 명령은 없습니다. Tab으로 이름을 완성할 수 있습니다.
takes-no-argument = :{ $name } 뒤에는 아무것도 쓰지 않습니다.
not-one-of = “{ $found }”: 다음 중 하나여야 합니다. { $names }
nowhere-to-paste = 큐브 탭이나 : 명령 줄에 붙여 넣으세요.
korean-keyboard = 한글 입력 상태라 키가 늦게 들어옵니다. 한/영 키를 눌러 주세요.
farewell =
    경과 시간: { $time }
    조작 횟수: { $moves }
    이용해 주셔서 감사합니다!

## Footer

hint-help = 도움말
hint-run = 실행
hint-complete = 자동 완성
hint-cancel = 취소
hint-scroll = 스크롤
hint-close = 닫기
hint-quit = 끝내기
hint-stay = 계속하기
hint-apply = 적용
hint-clear = 지우기
hint-recall = 이전 입력
hint-undo-redo = 취소/다시
hint-keys = 키 방식
hint-command = 명령
hint-again = 한 번 더
hint-give-up = 포기
hint-scramble = 섞기
hint-play = 재생
hint-pause = 멈춤
hint-step = 한 수씩
hint-speed = 속도
hint-disks = 원판 수
hint-start-end = 처음/끝

## Actions

scope-everywhere = 어디서나
scope-browsing = 글자 키로 큐브를 돌리지 않는 화면
scope-cube = 큐브 탭
scope-hanoi = 하노이의 탑
action-help = 도움말 열기/닫기
action-command = 명령 입력 (Tab으로 자동 완성)
action-next-tab = 다음 탭
action-previous-tab = 이전 탭
action-undo = 실행 취소, 또는 한 수 뒤로
action-redo = 다시 실행, 또는 한 수 앞으로
action-start = 맨 처음으로
action-end = 맨 끝으로
action-cancel = 닫기, 취소, 포기
action-lang = 언어
action-scheme = 배색
action-repaint = 화면 다시 그리기
action-suspend = 셸로 나가기 (fg로 복귀)
action-quit = 끝내기 (CUBE>에 Q를 입력해도 됩니다)
action-leave = 끝내기 (기록을 재는 중이면 먼저 묻습니다)
action-scramble = 섞기: 완전히, N수만, 또는 적은 대로
action-show-scramble = 스크램블 전체 보기
action-reset = 맞춰진 큐브로 자유 연습
action-size = 큐브 크기 바꾸기
action-keys = 키 입력 방식 바꾸기
action-scroll-up = 이동 기록 위로
action-scroll-down = 이동 기록 아래로
action-play = 재생/멈춤
action-faster = 빠르게
action-slower = 느리게
action-speed = 초당 이동 수 (예: 0.5, 1e9)
action-more-disks = 원판 하나 더
action-fewer-disks = 원판 하나 덜
action-disks = 원판 수 정하기

## Cube tab

guide-cube =
    U D L R F B는 각각 위, 아래, 왼쪽, 오른쪽, 앞, 뒷면을 그 면을 마주 보았을 때 시계 방향으로 돌립니다. R'는 반대 방향, R2는 반 바퀴입니다.
    Rw나 r은 두 층, M E S는 가운데 층, x y z는 큐브 전체를 돌립니다. (R U)3은 반복이고 [R, U]는 R U R' U'입니다.
invitation = { $scramble } 키로 큐브를 섞거나, 먼저 자유롭게 돌려 보세요.
primer-title = 회전 기호
primer =
    U 위      D 아래
    L 왼쪽    R 오른쪽
    F 앞      B 뒤
    {""}
    R   시계 방향
    R'  반시계 방향
    R2  반 바퀴
    {""}
    x y z  큐브 전체
keys-typed = 기호 입력
keys-letters = 글자 키
keys-typed-about = 기호 입력: 회전 기호를 쓰고 Enter를 누릅니다.
keys-letters-about = 글자 키: 누르는 즉시 돕니다. 숫자를 먼저 누르면 그만큼의 층이 돕니다.
keys-typed-placeholder = R U R' U'처럼 쓰고 Enter를 누르세요
keys-letters-placeholder = u d l r f b m e s x y z로 바로 회전, Shift와 함께 누르면 반대 방향
wide-turn-pending = 다음 회전은 { $layers }개 층을 함께 돌립니다
move-count = { $moves }수
preview-then-quit = { $moves }수, 그다음 끝내기
quarter-turns = 90° 회전 { $turns }번
quarter-turns-undone = { $turns } QTM · { $undone }수 취소
history = 이동 기록
time = 시간
scramble = 스크램블
scramble-folded = … { $key } 전체 보기
no-scramble = 이 큐브에는 스크램블이 없습니다.
no-room-for-cube = 이 큐브를 보려면 창을 키워 주세요.
stage-free = 자유 연습
stage-ready = 첫 회전에 시작합니다
stage-running = 맞추는 중
stage-solved = 완성
congratulations = 축하합니다!
solved-in = { $time }, { $moves }수 만에 완성
solved-quietly = 큐브가 맞춰졌습니다.
was-reset = 맞춰진 큐브입니다. { $undo } 키로 이전 큐브를 되살립니다.
gave-up = 포기하고 자유 연습으로 바꿨습니다. { $undo } 키로 되돌립니다.
earlier-cube = 이전 큐브로 돌아왔습니다. { $redo } 키로 다시 갑니다.
nothing-to-undo = 취소할 것이 없습니다.
nothing-to-redo = 다시 실행할 것이 없습니다.
attempt-running = 시간을 재는 중입니다. 큐브를 맞추거나 { $give_up } 키로 포기하세요.
bad-size = 크기는 2부터 7까지입니다.
bad-scramble-length = 스크램블은 1수부터 { $limit }수까지입니다.
scramble-is-solved = 그 스크램블로는 큐브가 섞이지 않습니다.

## Notation

notation-unknown = “{ $found }”: 회전 기호가 아닙니다. 면은 U D L R F B입니다.
notation-stray-suffix = 숫자와 '는 R2, R'처럼 회전 기호 바로 뒤에 씁니다.
notation-huge-number = 숫자가 너무 큽니다.
notation-no-such-layer = 그런 층은 없습니다. 이 큐브는 { $layers }층입니다.
notation-backward-range = 층 범위는 2-3Rw처럼 작은 수부터 씁니다.
notation-no-middle = 이 큐브에는 가운데 층이 없습니다. 안쪽 층 전체는 { $inner }입니다.
notation-unclosed = 괄호가 닫히지 않았습니다.
notation-unopened = 짝이 되는 여는 괄호가 없습니다.
notation-unclosed-comment = 주석을 */로 닫아 주세요.
notation-stray-separator = 대괄호에는 쉼표나 쌍점을 하나만 씁니다: [A, B], [A: B]
notation-repeat-or-rotation = 반복은 (R U)2, 큐브 회전은 (R U) x2로 써 주세요.
notation-too-long = 글이 한도인 1 MiB를 넘습니다.
notation-too-deep = 괄호는 { $limit }겹까지만 쓸 수 있습니다.
notation-too-many-moves = 펼치면 한도인 { $limit }수를 넘습니다.

## Hanoi tab

guide-hanoi = 원판을 한 번에 하나씩 옮겨 탑을 마지막 기둥으로 보냅니다. 작은 원판 위에 큰 원판을 놓을 수는 없습니다.
hanoi-goal = 탑 전체를 마지막 기둥으로 옮겨야 합니다.
hanoi-status = 원판 { $disks }개 · 초당 { $speed }수
moves = 이동
disk = 원판 { $disk }
move-of = 이동 { $made } / { $total }
disk-moves = { $disk }번 원판을 { $from }번 기둥에서 { $to }번 기둥으로 옮깁니다.
bad-disks = 원판 수는 1부터 100까지입니다.
bad-speed = 초당 이동 수를 0.01 이상으로 적어 주세요: 0.5, 20, 1e9, max

## Command line

needs-terminal = 전체 화면 앱에는 터미널이 필요합니다. “twistack plain”은 한 줄씩 진행합니다.
flag-before-command = 그 옵션은 전체 화면 앱용입니다. 명령의 옵션은 명령 이름 뒤에 씁니다.
cannot-read = { $file } 파일을 읽을 수 없습니다: { $reason }
at-line-column = { $line }행 { $column }열: { $message }
bad-disk-count = “{ $found }”: 원판 수는 0부터 10000까지입니다.
plain-menu = 자유 연습은 0, 섞인 큐브 맞추기는 1을 입력하세요. Q는 끝내기입니다.
plain-bad-choice = 0이나 1을 입력해 주세요.
plain-congratulations = 축하합니다! 큐브를 모두 맞췄습니다.
