## Every screen

tab-cube = 큐브
tab-hanoi = 하노이
tab-timer = 타이머
too-small = 창이 너무 작습니다. { $columns }열 { $rows }행이 필요합니다.
help-title = 도움말
help-most-used = 자주 쓰는 키
more-below = ↓ 더 보기
confirm-quit-title = 끝낼까요?
confirm-quit = 아직 시간을 재고 있습니다.
confirm-quit-hanoi = 끝내면 하던 하노이 게임은 보관되지 않습니다.
confirm-quit-fmc = 시도는 연습장과 남은 시간 그대로 저장됩니다.
confirm-overwrite-title = 덮어쓸까요?
confirm-overwrite = 이미 있는 파일입니다: { $file }
unknown-command = “{ $name }”에 맞는 명령이 없습니다. 다른 낱말로 찾아보세요.
unbound-key = { $key } 키는 이 화면에서 쓰이지 않습니다. { $commands } 키로 명령을 찾아보세요.
palette-title = 명령
palette-placeholder = 하고 싶은 일이나 명령 이름을 입력하세요
palette-event = 종목 바꾸기: { $event }
palette-session = { $name } ({ $event })
palette-challenge = 도전 과제 { $number }, 기준 { $par }수
palette-value = { $id ->
        [lang-auto] 시스템 언어 따르기
        [lang-en] 영어(English)로 바꾸기
        [lang-ko] 한국어로 바꾸기
        [scheme-wca] 공식 색 배치 쓰기
        [scheme-codesquad] 코드스쿼드 색 배치 쓰기
        [scheme-colorblind] 색각 이상(색맹, 색약)에 맞춘 색 쓰기
        [view-auto] 창에 맞게 보기: 전개도, 또는 3D까지
        [view-net] 전개도로 보기
        [view-3d] 3D로 보기
        [view-both] 전개도와 3D 함께 보기
        [camera-corner] 모서리 쪽에서 보기
        [camera-front] csTimer처럼 정면 위에서 보기
        [keys-typed] 회전 기호를 입력해서 돌리기
        [keys-letters] 글자 하나로 돌리기, Shift는 반대
        [keys-speed] csTimer의 스피드 키로 돌리기
        [notation-sign] 표준 표기로 읽기
        [notation-slice] r을 안쪽 한 층으로 읽기
        [notation-sarah] Sarah의 스큐브 표기로 읽기
        [notation-niss] 최소 회전 풀이(NISS)로 읽기
        [coach-beginner] 초급 해법으로 코치 받기
        [coach-cfop] CFOP 해법으로 코치 받기
        [coach-short] 짧은 풀이로 코치 받기
        [entry-keys] 스페이스 바로 기록 재기
        [entry-typed] 기록을 직접 입력하기
        [rules-classic] 원판을 어느 기둥으로든 옮기기
        [rules-cyclic] 원판을 한 방향으로만 돌려 옮기기
        [rules-adjacent] 원판을 이웃 기둥으로만 옮기기
        [panel-pegs] 탑만 보기
        [panel-call] 재귀 호출 보기
        [panel-stack] 호출 스택 보기
        [panel-code] 코드와 스택 보기
        [panel-tree] 호출 트리까지 보기
        [panel-moves] 이동 목록 보기
        [panel-graph] 모든 상태의 그래프 보기
        [panel-count] 이동 횟수 계산 보기
        [code-python] 코드를 Python으로 보기
        [code-cpp] 코드를 C++로 보기
        [code-java] 코드를 Java로 보기
        [code-rust] 코드를 Rust로 보기
        [peg-names-letters] 기둥을 A, B, C로 부르기
        [peg-names-digits] 기둥을 1, 2, 3으로 부르기
        [speed-max] 풀이 전체를 3초에 재생
        [coach-two-look] F2L과 2룩 해법으로 코치 받기
        [real-cube-3x3] 내 실물 3x3 바로 맞추기
        [real-cube-2x2] 내 실물 2x2 바로 맞추기
        [real-cube-4x4] 내 실물 4x4 바로 맞추기
        [real-cube-pyraminx] 내 실물 피라밍크스 바로 맞추기
        [real-cube-skewb] 내 실물 스큐브 바로 맞추기
        [course-beginner] 초급 과정 듣기
        [course-two-look] 빨라지기: F2L, 2룩 OLL과 PLL, 핑거 트릭
        [course-2x2] 2x2 맞추는 법 배우기
        [sheet-beginner] 초급 과정의 규칙
        [sheet-two-look] F2L, 2룩 OLL과 PLL의 규칙
        [sheet-2x2] 2x2 과정의 규칙
        [running-time-tenths] 진행 중인 시간을 0.1초 단위로 표시
        [running-time-seconds] 맞추는 동안 초만 표시
        [running-time-hidden] 맞추는 동안 시간 숨기기
        [inspection-count-down] 미리 보기를 15부터 거꾸로 세기
        [inspection-count-up] 미리 보기를 0부터 세기
        [picture-off] 스크램블 그림 숨기기
        [picture-on] 스크램블 그림 표시
        [odds-real] 케이스가 실제 솔빙만큼 자주 나옴
        [odds-equal] 고른 케이스가 모두 같은 확률로 나옴
        [cases-all] 모든 케이스 연습
        [cases-slowest] 가장 느린 케이스 다섯 개 연습
        [filter-today] 오늘의 기록과 통계만
        [filter-this-week] 이번 주의 기록과 통계만
        [filter-this-month] 이번 달의 기록과 통계만
        [filter-bests] 최고 기록을 세운 솔빙만
       *[other] { $about }: { $value }
    }
palette-keywords = { $id ->
        [connect] 블루투스 스마트 큐브 스택매트 매트 연결 장치
        [mark-solved] 초기화 동기화 보정 스마트 큐브
        [loop] 반복 계속 교실
        [size] 큰 작은 큐브
        [disks] 큰 작은 탑
        [slower] 천천히
        [faster] 빨리
        [solve] 정답 대신 자동
        [primary] 처음부터 다시 시작
        [cancel] 멈추기 첫 메뉴
        [solves] 점수 결과
        [help] 글자 뜻 기호 설명
        [labels] 글자
        [start] 처음부터 되감기
        [scramble] 뒤섞기
        [hint] 막힘 도움
        [challenge] 게임 단계 쉬운
        [camera-reset] 시점 초기화
        [peg] 직접 손으로
        [settings] 옵션 테마 마우스 시작 화면
        [scheme-wca] 기본 원래
        [scheme-colorblind] 색약
        [view-3d] 입체
        [export] 스크린샷 이미지
        [undo] 실수 무르기
        [round] 대회 모의 점수표 컷오프
        [target] 목표 서브
        [hold] 매트 스택매트 초록 빨강
        [picture] 미리보기 전개도
        [averages] 통계
        [cases] 공식 선택
       *[other] {""}
    }
takes-no-argument = :{ $name } 뒤에는 아무것도 쓰지 않습니다.
does-nothing-here = 지금 여기서는 :{ $name } 명령이 할 일이 없습니다.
not-one-of = “{ $found }”: 다음 중 하나여야 합니다. { $names }
nowhere-to-paste = 회전과 리컨스트럭션은 큐브 탭에, 스크램블은 타이머 탭에, 프로그램 출력은 하노이 탭에 붙여 넣으세요.
korean-keyboard = 한글 입력 상태라 키가 늦게 들어옵니다. 한/영 키를 눌러 주세요.
farewell =
    경과 시간: { $time }
    조작 횟수: { $moves }
    이용해 주셔서 감사합니다!
job-failed = 풀이 계산이 뜻하지 않게 실패했습니다. 큐브는 그대로입니다.
scramble-failed = 스크램블을 만들지 못했습니다. :scramble 명령으로 다시 시도하세요.
tab-solves = 기록
tab-learn = 배우기

## Footer

footer-help = 도움말
footer-switch-tab = 탭 전환
footer-run = 실행
footer-complete = 자동 완성
footer-cancel = 취소
footer-scroll = 스크롤
footer-close = 닫기
footer-quit = 끝내기
footer-stay = 계속하기
footer-overwrite = 덮어쓰기
footer-keep-file = 그대로 두기
footer-keep-moves = 확정
footer-clear = 지우기
footer-recall = 이전 입력
footer-event = 종목
footer-pick = 선택
footer-commands = 명령
footer-again = 한 번 더
footer-new-attack = 다시 도전
footer-give-up = 포기
footer-scramble = 섞기
footer-challenge = 도전 과제
footer-next-challenge = 다음 도전 과제
footer-restart = 처음부터
footer-learn = 끝까지 맞추는 법 배우기
footer-play-hint = 힌트대로 돌리기
footer-play = 재생
footer-pause = 멈춤
footer-step = 한 수
footer-speed = 속도
footer-disks = 원판 수
footer-drop = 놓기
footer-lift = 들기
footer-hint = 힌트
footer-finish = 대신 풀기
footer-watch = 구경하기
footer-your-game = 하던 게임
footer-random = 무작위
footer-take-over = 직접 하기
footer-next-line = 다음 줄
footer-submit = 제출
footer-run-again = 다시 실행
footer-to-mistake = 틀린 곳
footer-tree = 트리
footer-stack = 스택
footer-debugger = 디버거
footer-leave-lesson = 나가기
footer-continue-lesson = 계속
footer-fix = 고치기
footer-read = 읽기
footer-from = from
footer-via = via
footer-to = to
footer-view = 보기
footer-repeat = 반복
footer-start-menu = 메뉴
footer-straighten = 원래 각도
footer-solution = 전체 풀이
footer-stopwatch = 스톱워치
footer-virtual = 가상 큐브
footer-stop = 또는 아무 키로 정지
footer-next-phase = 또는 아무 키나 다음 구간
footer-no-penalty = 페널티 없음
footer-enter = 저장
footer-later = 나중에
footer-start-fmc = 시도 시작
footer-resume-fmc = 이어 하기
footer-cube = 큐브
footer-type-times = 직접 입력
footer-average = 평균
footer-best = 최고
footer-filter = 필터
footer-show-all = 모두 보기
footer-sort = 정렬
footer-other-session = 다른 세션
footer-dnf = DNF
footer-start = 시작
footer-inspect = 미리 보기
footer-skip = 건너뛰기
footer-retry = 다시 도전
footer-review-solve = 리뷰
footer-review-session = 세션 리뷰
footer-crosses = 크로스
footer-race = 경주
footer-better-solution = 더 쉬운 풀이
footer-practise = 연습
footer-train = 훈련
footer-train-slowest = 느린 케이스 훈련
footer-copy = 복사
footer-replay = 다시 보기
footer-session = 세션
footer-plus-two = +2
footer-delete = 삭제
footer-comment = 메모
footer-coach = 코치
footer-undo = 되돌리기
footer-redo = 다시 하기
footer-continue = 여기서 계속
footer-play-move = 한 수 재생
footer-prove = 최단 찾기
footer-stop-proof = 증명 멈춤
footer-play-step = 재생
footer-back = 뒤로
footer-choose = 선택
footer-open = 시작
footer-paint = 칠하기
footer-clear-all = 모두 지우기
footer-mend = 고치기
footer-own-algorithm = 내 공식
footer-find = 다른 공식
footer-use-algorithm = 이 공식 쓰기
footer-other-line = 엣지·코너
footer-other-cube = 다른 큐브
footer-trace = 연습
footer-next-cube = 다음 큐브
footer-check-memo = 채점
footer-check-colours = 확인
footer-review = 기호 다시 보기
footer-show-again = 다시 보기
footer-drill = 퀴즈로 건너뛰기
footer-real = 실물 큐브
footer-answer = 답하기
footer-show-answer = 정답
footer-cases = 케이스
footer-tick = 체크
footer-tick-all = 모두 체크
footer-tick-none = 모두 해제
footer-sheet = 요약
footer-cube-differs = 내 큐브와 다름
footer-turn-back = 되돌리기
footer-go-back = 돌아가기
footer-point = 답하기
footer-teach = 공식 보기
footer-open-section = 열기
footer-help-level = 보기/해 보기/혼자
footer-save-picture = 그림으로 저장
footer-change = 바꾸기
footer-previous = 이전
footer-next = 다음

## Actions

scope-everywhere = 어디서나
scope-browsing = 글자 키로 큐브를 돌리지 않는 화면
scope-cube = 큐브 탭
scope-hanoi = 하노이의 탑
scope-elsewhere = { $scope } (명령으로)
action-help = 도움말 열기/닫기
action-command = 명령을 찾거나 입력하기
action-next-tab = 다음 탭
action-previous-tab = 이전 탭
action-undo = 되돌리기, 또는 한 수 뒤로
action-redo = 다시 실행, 또는 한 수 앞으로
action-start = 맨 처음으로
action-end = 맨 끝으로
action-cancel = 닫기, 취소, 포기
action-lang = 언어
action-scheme = 배색
action-connect = 스마트 큐브나 타이머 매트 연결
action-disconnect = 스마트 큐브나 매트 연결 끊기
action-mark-solved = 스마트 큐브를 맞춰진 상태로 표시
action-repaint = 화면 다시 그리기
action-suspend = 셸로 나가기 (fg로 복귀)
action-quit = 끝내기, 종료
action-leave = 끝내기 (기록을 재는 중이면 먼저 묻습니다)
action-scramble = 큐브 섞기: 완전히, N수만, 또는 주어진 수로
action-challenge = 도전 과제: 몇 수만 돌리면 맞춰지는 큐브
action-primary = 기본 동작: 섞기, 타이머 시작과 정지, 재생, 다음으로
action-show-scramble = 스크램블 전체 보기
action-reset = 맞춰진 큐브로 자유 연습
action-size = 큐브 크기 바꾸기
action-event = 퍼즐이나 종목 바꾸기
action-keys = 키 입력 방식 바꾸기
action-scroll-up = 이동 기록이나 목록 위로
action-scroll-down = 이동 기록이나 목록 아래로
action-play = 재생/멈춤
action-faster = 빠르게
action-slower = 느리게
action-speed = 초당 이동 횟수
action-loop = 프로젝터용으로 풀이를 계속 반복 재생
action-more-disks = 원판 하나 더
action-fewer-disks = 원판 하나 덜
action-disks = 원판 수 정하기
action-hint = 다음 수 힌트
action-pegs = 기둥 수 정하기
action-rules = 이동 규칙 정하기
action-seek = 특정 수로 이동: 1000, 2^40, 1e30, 50%
action-into = 한 줄 실행 (호출 안으로 들어감)
action-over = 한 줄 실행 (호출은 통째로)
action-out = 선택한 호출이 끝날 때까지 실행
action-back-into = 한 줄 되돌리기 (호출 안으로 들어감)
action-back-over = 한 줄 되돌리기 (호출은 통째로)
action-back-out = 선택한 호출 전으로 되돌리기
action-caller = 스택에서 바깥 호출 선택
action-callee = 스택에서 안쪽 호출 선택
action-panel = 보기 바꾸기(호출, 스택, 코드, 트리)
action-peg = 원판 들기, 놓기 (a b c도 됩니다)
action-finish = 나머지를 대신 풀기
action-random = 무작위 배치에서 시작
action-position = 적은 배치에서 시작 (ACC처럼 큰 원판부터)
action-lesson = 5분짜리 재귀 수업
action-check = 내 프로그램 검사하기, 또는 검사 결과로 돌아가기
action-debug = 내 Python 프로그램 디버그하기, 또는 마지막 프로그램 다시 실행하기
action-code = 코드의 프로그래밍 언어
action-copy-code = 프로그램 전체 복사
action-peg-names = 기둥 이름을 A, B, C 또는 1, 2, 3으로
action-solve = 풀이 보기 (한 수씩, 또는 재생)
action-prove = 최단임이 증명될 때까지 풀이 줄이기
action-distance = 완성까지 남은 수 표시 켜기/끄기
scope-picture = 큐브가 보이는 화면
action-view = 전개도, 3D, 둘 다
action-animation = 애니메이션 속도
action-camera-left = 왼쪽에서 보기
action-camera-right = 오른쪽에서 보기
action-camera-up = 위에서 보기
action-camera-down = 아래에서 보기
action-camera-flip = 가려진 면 보기/돌아오기
action-camera-reset = 기본 각도로 보기
action-camera = 카메라를 모서리 쪽 또는 앞면 바로 위에 두기
action-hidden-faces = 가려진 면을 큐브 뒤에 띄우기
action-labels = 3D에 면 이름 표시
action-outline = wgr처럼 색으로 고른 조각에 테두리 표시, 비우면 해제
action-export = 그림을 .png나 .svg로, 움직임은 .gif로 저장
action-copy-scramble = 스크램블 복사
action-keyboard = 스피드 키 배치도
action-notation = 입력한 수를 읽는 표기법
action-inspection = 15초 미리 보기
action-hold = 시작하기 전에 Space를 누르고 있을 시간(ms)
action-inspection-count = 미리 보기를 거꾸로 셀지 차례로 셀지
action-blind-inspection = 블라인드 종목에서도 미리 보기
action-running-time = 진행 중인 시간을 숨기거나 초만 표시
action-picture = 스크램블 그림 표시/숨기기
action-scramble-size = 스크램블을 작게 또는 크게
action-averages = 표시할 평균 고르기
action-odds = 케이스를 실제 확률 또는 같은 확률로
action-target = 세션의 목표 기록 정하기
action-round = 대회 라운드 시작
action-extra = 라운드의 한 시도를 엑스트라로 다시 하기
action-rounds = 세션의 라운드 목록
action-time-attack = 타임 어택: 모든 케이스를 한 번씩
bad-hold = 0~{ $limit } 사이의 밀리초로 쓰세요. 예: :hold 550
bad-averages = 3~1000회의 평균을 { $limit }개까지 쓰세요. 예: :averages mo3 ao5 ao25
action-stopwatch = 실물 큐브용 타이머 탭으로 가기, 돌아오기
action-blindfold = 눈 가리고 맞추기, 외우는 시간도 기록
scope-solves = 기록 탭
scope-list = 목록
action-resume = 하던 솔빙이나 게임 이어 하기
action-up = 윗줄 선택
action-down = 아랫줄 선택
action-replay = 솔빙 다시 보기/멈춤
action-retry = 이 스크램블에 다시 도전
action-review = 이 솔빙 리뷰: 더 빠를 수 있었던 곳
action-crosses = 색마다 최단 크로스와 X크로스
action-session-review = 세션 리뷰 (크로스 색 지정 가능)
action-practise = 리뷰에서: 화면의 상태부터 연습
action-race = 이 솔빙과 경주: 고스트가 옆 큐브를 돌림
action-train = 리뷰에서: 이 케이스나 세션의 느린 케이스를 훈련
action-copy = 리컨스트럭션으로 복사
action-plus-two = +2 페널티 더하기
action-dnf = DNF 주기/없애기
action-comment = 메모 쓰기
action-edit = 결과 고치기(예: 12.34, 28, 3/5)
action-delete = 기록 삭제
action-restore = 이 세션에서 지운 기록을 최근 것부터 되살리기
action-chart = 차트 고르기
action-next-session = 다음 세션 보기
action-previous-session = 이전 세션 보기
action-session = 이름을 적은 세션과 그 종목으로 바꾸기. 없으면 새로 만듦
action-use-session = 보고 있는 세션에 기록
action-rename = 보고 있는 세션 이름 바꾸기
scope-menu = 배우기 탭
scope-trainer = 트레이너
action-coach = 코치 켜기/끄기
action-open = 선택한 항목 시작
action-real-cube = 내 실물 퍼즐을 한 회전씩 바로 맞추기
action-course = 과정 열기
action-trainer = OLL, PLL 같은 공식 배우고 복습하기
action-sheet = 과정의 규칙을 그림과 함께 보기
action-different = 내 큐브와 다름: 스티커 고치기
action-cases = 케이스 목록과 진행 상황
action-algorithm = 이 케이스의 내 공식 정하기
action-find = 이 케이스의 돌리기 쉬운 공식 찾기. RUF처럼 층을 정할 수 있음
action-submit = 최소 회전 연습장에서 가장 짧은 풀이를 제출
action-buffers = 블라인드 버퍼 설정
action-memo-letters = 블라인드 글자 설정
action-memo-hold = 암기할 때 잡는 방향 설정
action-trace = 블라인드 트레이싱 연습
action-tick = 이 케이스를 체크 (체크한 것만 훈련)
action-tick-all = 모두 체크하거나 모두 해제
action-settings = 설정 (저장됩니다)
action-cube = 큐브 가지고 놀기
action-hanoi = 하노이의 탑 구경하기
action-timer = 내 실물 큐브 기록 재기
action-solves = 내 기록과 통계 보기
action-learn = 큐브 맞추는 법 배우기
action-time = 12.34처럼 적은 결과로 기록 추가
action-entry = 키로 재거나 시간을 직접 입력
action-phases = 솔빙을 이 수만큼의 구간으로 재기
action-cubes = 멀티 블라인드의 큐브 수
action-focus = 재는 동안 시간만 표시
action-next-scramble = 다음 스크램블
action-previous-scramble = 이전 스크램블
action-no-penalty = 페널티 없애기
action-sessions = 목록에서 세션 고르기
action-merge = 이 세션을 다른 세션에 합치기
action-delete-session = 이 세션 삭제
action-move = 기록을 다른 세션으로 옮기기
action-move-all = 목록의 기록을 모두 다른 세션으로 옮기기
action-best = 최고 기록으로 가기
action-average = 이 기록으로 끝나는 평균 열기
action-sort = 목록의 순서
action-filter = 날짜, 기록, 케이스, 메모로 필터
binding-stopwatch = 스톱워치 시작. 아무 키나 누르면 정지
binding-start-fmc = 60분 시도 시작
binding-other-cube = 이 시도의 다른 큐브 보기
binding-next-cube = 다음 큐브로
binding-check-memo = 지금까지 쓴 암기를 채점하고 정답 보기
binding-undo-typing = 연습장의 마지막 변경 취소
binding-give-up-fmc = 포기하기. 연습장은 DNF와 함께 저장됩니다
binding-review-memo = 이 시도를 리뷰하고 암기 확인하기
binding-review-fmc = 이 시도 리뷰: 놓친 것 보기
binding-copy-review = 리뷰 전체 복사
binding-use-algorithm = 고른 공식을 이 케이스의 내 공식으로 쓰기
binding-redo-typing = 취소한 연습장 변경 다시 하기
binding-copy-average = csTimer 형식으로 평균 복사
binding-play-better = 이 줄의 더 쉬운 풀이를 재생
binding-open-line = 이 케이스를 훈련하거나 이 스크램블의 크로스 보기
binding-copy-session-review = 세션 리뷰 복사
binding-next-scramble = 다음 스크램블로 건너뛰기
binding-new-scramble = 새 스크램블
binding-restart-challenge = 이 도전 과제를 처음부터 다시
binding-next-challenge = 다음 도전 과제로
binding-start-menu = 첫 메뉴로 돌아가기
binding-reset-depths = 양손의 깊이를 한 층으로 되돌리기
binding-play-move = 다음 한 수 재생
binding-move-on = 한 수 앞으로
binding-move-back = 한 수 뒤로
binding-play-step = 이 설명의 회전을 재생
binding-next-stage = 다음 단계로
binding-next-hint = 힌트: 먼저 설명, 그다음 회전
binding-turn-back = 틀리기 직전으로 돌아가기
binding-help-level = 단계를 보기, 해 보기, 혼자 하기 중에서 고르기
binding-another-cube = 다른 퍼즐 입력
binding-close-sheet = 요약 닫기
binding-play-solution = 풀이의 나머지 재생
binding-your-game = 하던 게임으로 돌아가기
binding-to-mistake = 프로그램이 처음 틀리는 곳으로 가기
binding-copy-repaired = 고친 프로그램 복사하기
binding-next-part = 수업의 다음 부분으로 건너뛰기
binding-previous-part = 수업의 이전 부분으로
binding-first-row = 첫 줄 선택
binding-last-row = 마지막 줄 선택
binding-back-to-menu = 메뉴로 돌아가기
binding-back-to-review = 리뷰로 돌아가기
binding-next-lesson = 다음 수업으로 가기
binding-lesson-again = 다른 큐브로 같은 수업 하기
binding-previous-move = 이전 회전 보기
binding-next-move = 다음 회전 보기
binding-show-again = 이 회전 처음부터 다시
binding-drill = 퀴즈로 건너뛰기
binding-clear-all = 스티커 모두 지우기
binding-skip-case = 다른 케이스로 건너뛰기
binding-point = 이것으로 답하기
binding-answer = 정답 보기. 시험 중이면 실패로 칩니다
binding-real-cube = 실물 큐브나 가상 큐브로 연습하기

## Cube tab

guide-cube =
    u d l r f b는 각각 위, 아래, 왼쪽, 오른쪽, 앞, 뒷면을 그 면을 마주 보았을 때 시계 방향으로 돌립니다. r'는 반대 방향, r2는 반 바퀴입니다. 치는 대로 큐브가 돌고, Backspace는 되돌리며, Enter는 그 줄을 확정합니다.
    rw는 두 층, m e s는 가운데 층, x y z는 큐브 전체를 돌립니다. (r u)3은 반복이고 [r, u]는 r u r' u'입니다. 대문자가 든 줄과 붙여 넣은 글은 표준 표기로 읽으며, 그때 소문자 r은 두 층을 돌립니다.
mouse-cube = 마우스로 스티커를 끌면 그 층이 돌고, 큐브 옆을 끌면 시점이 바뀝니다. 기록의 수를 누르면 그때로 돌아갑니다.
guide-selecting = 글자를 선택하려면 Shift를 누른 채 끌거나 설정에서 마우스를 끄세요.
scramble-prompt = { $scramble } 키로 큐브를 섞습니다.
scramble-after-line = Enter로 이 수들을 확정한 뒤에 { $scramble } 키로 큐브를 섞을 수 있습니다.
start-title = 여기서 시작
start-typed =
    r, u, f를 치면 돕니다.
    '를 붙이면 반대로 돕니다.
start-letters =
    r, u, f를 누르면 돕니다.
    Shift와 함께면 반대로요.
start-speed = csTimer와 같은 키로 큐브를 돌립니다.
start-resume = 하던 풀이 이어 하기
start-first-challenge = 한 수짜리 도전 과제
start-challenge = 도전 과제 { $number }
start-learn = 맞추는 법 배우기
start-real-cube = 내 실물 큐브 맞추기
start-timer = 내 실물 큐브 기록 재기
start-hanoi = 하노이의 탑 구경하기
move-names =
    r 오른쪽  u 위    f 앞
    l 왼쪽    d 아래  b 뒤
    r' 반대로   r2 두 번
challenge-title = 도전 과제 { $number }/{ $count }
challenge-goal = 기준: { $par }수 만에 맞추기
challenge-legend = ● 완성  ★ 기준 달성
challenge-moves = 지금까지 { $moves }수
challenge-prompt = 각 면을 다시 한 색으로 맞추세요. 막히면 { $hint } 키로 힌트를 봅니다.
challenge-is-secret = 도전 과제의 스크램블은 정답을 거꾸로 쓴 것이라 보여 주지 않습니다.
challenge-has-no-coach = 코치는 전체 풀이를 가르칩니다. 도전 과제에서는 { $hint } 키로 다음 수를 봅니다.
bad-challenge = 도전 과제 번호는 1부터 { $count }까지입니다.
par = 기준 { $par }수
in-par = ★ 기준 달성: 최소 { $par }수
challenge-retry = :challenge { $number } 다시 도전
looked-for = { $time }초 살펴본 뒤
notation-help-title = 회전 기호
net-title = 전개도
cube-unfolded = 펼친 큐브
clockwise-note = 시계 방향은 그 면을 마주 볼 때 기준
drag-note = 스티커를 끌어서 돌려도 됩니다
notation-help =
    U 위      D 아래
    L 왼쪽    R 오른쪽
    F 앞      B 뒤
    {""}
    R   시계 방향
    R'  반시계 방향
    R2  반 바퀴
    {""}
    x y z  큐브 전체
notation-help-pyraminx =
    U 위      B 뒤
    L 왼쪽    R 오른쪽
    {""}
    R    두 층
    r    팁만
    R'   반시계 방향
    {""}
    {"[r]"}  퍼즐 전체
notation-help-skewb =
    코너를 축으로:
    R  아래-오른쪽-뒤
    U  위-왼쪽-뒤
    L  아래-왼쪽-앞
    B  아래-왼쪽-뒤
    {""}
    R'  반시계 방향
    x y z  퍼즐 전체
notation-help-megaminx =
    U F R L BL BR
    D B DL DR DBL DBR
    {""}
    R    1/5바퀴
    R2'  반대로 2/5
    R++  L만 빼고
    D++  U만 빼고
    {"[u]"}  퍼즐 전체
notation-help-fto =
      U         B
    L   R    BR   BL
      F         D
    {""}
    R   1/3바퀴
    R'  반시계 방향
    Rw  두 층
    Rs  가운데 층
    Ro  퍼즐 전체
    T   전체, U를 R로
notation-help-square-one =
    (1,0)   위층 30°
    (0,-3)  아래층 반대 90°
    /       오른쪽 절반
    {""}
    x2 y2 z2  퍼즐 전체
notation-help-clock =
    올린 핀:
    UL UR DL DR  하나
    U D L R      둘
    ALL          넷
    {""}
    UR3+  3시간 앞으로
    UR3-  3시간 뒤로
    y2    반대쪽 면
keys-typed = 기호 입력
keys-letters = 글자 키
keys-typed-about = 기호 입력: 회전 기호를 치는 대로 큐브가 돕니다.
keys-letters-about = 글자 키: 누르는 즉시 돕니다. :keys typed로 기호 입력에 돌아갑니다.
keys-typed-placeholder = { $moves }처럼 쳐 보세요
keys-letters-placeholder = { $letters }로 바로 회전, Shift와 함께 누르면 반대 방향
keys-letters-of-pyraminx = u l r b로 바로 회전, Shift는 반대 방향, 1을 먼저 누르면 팁만
tip-pending = 다음 회전은 팁만 돌립니다
wide-turn-pending = 다음 회전은 { $layers }개 층을 함께 돌립니다
reading-faces = 소문자는 한 면
reading-wide = 표준 표기: r은 두 층
reading-capital = 표준 표기: 대문자가 있으면 r은 두 층
reading-standard = 표준 표기
move-count = { $moves }수
preview-then-quit = { $moves }수, 그다음 끝내기
quarter-turns = 90° 회전 { $turns }번
undone = { $undone }개 되돌림
history = 이동 기록
time = 시간
scramble = 스크램블
scramble-truncated = … { $key } 전체 보기
no-scramble = 이 큐브에는 스크램블이 없습니다.
no-room-for-cube = 이 큐브를 보려면 창을 키워 주세요.
top-and-front = 윗면과 앞면
status-free = 자유 연습
status-ready = 돌리면 시작합니다
status-memorising = 외운 뒤 돌리세요
status-running = 맞추는 중
status-solved = 완성
congratulations = 축하합니다!
solved-in = { $time }, { $moves }수 만에 완성
cube-is-solved = 큐브가 맞춰졌습니다.
needs-colon = Enter를 누르면 :{ $name } 명령을 실행합니다
line-is-empty = 줄이 비어 있습니다. 앞서 한 회전은 { $undo } 키로 되돌립니다.
was-reset = 맞춰진 큐브입니다. { $undo } 키로 이전 큐브를 되살립니다.
gave-up = 포기했습니다. { $undo } 키로 되돌리고, :solve로 풀이를 봅니다.
gave-up-blindfolded = 포기했습니다. 블라인드에서는 DNF를 되돌릴 수 없습니다.
previous-cube-restored = 이전 큐브로 돌아왔습니다. { $redo } 키로 다시 갑니다.
undid-past-attempt-start = 솔빙 시작 전까지 되돌렸습니다. { $redo } 키로 돌아가지 않으면 DNF입니다.
nothing-to-undo = 되돌릴 것이 없습니다.
nothing-to-redo = 다시 실행할 것이 없습니다.
attempt-running = 시간을 재는 중입니다. 큐브를 맞추거나 { $give_up } 키로 포기하세요.
bad-size = 크기는 2부터 7까지입니다.
bad-scramble-length = 스크램블은 1수부터 { $limit }수까지입니다.
scramble-is-solved = 그 스크램블로는 큐브가 섞이지 않습니다.
keys-speed = 스피드 키
keys-speed-about = 스피드 키: csTimer와 같은 배치입니다. :keys typed로 기호 입력에 돌아갑니다.
keys-speed-placeholder = csTimer와 같은 키로 돌립니다
event-variant = { $id ->
        [blindfold] 블라인드
        [one-handed] 한손
        [multi-blind] 멀티 블라인드
        [fewest-moves] 최소 회전
        [last-layer] 마지막 층
        [last-slot] 마지막 슬롯
        [edges] 엣지
        [corners] 코너
        [R-and-U] R·U
        [M-and-U] M·U
        [half-turns] 180도 회전
        [cross-in-1] 1수 크로스
        [cross-in-2] 2수 크로스
        [cross-in-3] 3수 크로스
        [cross-in-4] 4수 크로스
        [cross-in-5] 5수 크로스
        [cross-in-6] 6수 크로스
        [cross-in-7] 7수 크로스
       *[other] { $name }
    }
pyraminx = 피라밍크스
skewb = 스큐브
megaminx = 메가밍크스
fto = FTO
square-one = 스퀘어-1
clock = 클락
events-title = 종목
type-to-filter = 입력하면 목록이 좁혀집니다
nothing-matches = 그런 이름은 없습니다.
no-such-event = “{ $name }” 종목은 없습니다. :event만 입력하면 목록이 나옵니다.
all-cases = { $count }개 케이스 모두
some-cases = { $count }개 중 { $chosen }개 케이스
only-cases = { $names }만
equal-odds = 같은 확률
bad-slowest = 케이스 개수를 쓰세요. 예: :cases slowest 8
no-case-times = 아직 기록이 있는 케이스가 없습니다.
bad-target = 15, 12.5, 1:30처럼 24시간 미만의 기록을 쓰세요.
not-for-multi-blind = 멀티 블라인드는 점수로 순위를 매기므로 평균, 목표, 컷오프, 별도 제한 시간이 없습니다.
target-set = 목표는 { $target } 미만
target-cleared = 직접 정한 목표 없음
binding-choose-cases = 나올 케이스 고르기
cases-title = { $event } 케이스
case-picker-hint = 체크한 케이스만 나옵니다. 체크가 없으면 모두 나옵니다.
footer-tick-group = 그룹 체크
footer-odds = 확률
footer-done = 완료
held-as = { $top } 위, { $front } 앞
type-has-no-cases = { $event }에는 고를 케이스가 없습니다. 케이스가 있는 종목: { $types }
no-such-case = { $event }에 “{ $name }” 케이스는 없습니다. { $example } 같은 케이스나 그룹을 쓰세요: { $groups }
too-many-cases = 케이스는 { $limit }개까지 쓸 수 있습니다.
length-of-training = --length는 무작위 회전을 만들므로 연습용 스크램블에는 쓸 수 없습니다.
multi-blind-is-one-cube-here = 여기서는 큐브 하나를 블라인드로 합니다. 전체 시도는 타이머 탭에서 재세요.
inspection = { $count ->
        [up] 초 지남: 미리 보기
       *[down] 초 남음: 미리 보기
    }
inspection-call = { $count ->
        [up] “{ $seconds }초!”
       *[down] 초 남음 · { $seconds }초 지남
    }
penalty-plus = +2초
penalty-dnf = DNF
stopwatch-ready = 섞은 뒤 { $key }
stopwatch-armed = 떼면 시작합니다
stopwatch-holding = 계속 누르세요
released-early = 시간이 초록색이 될 때까지 { $key }를 누르고 있다가 떼세요.
guide-timer =
    스크램블 아래에 다른 안내가 없으면 흰색을 위, 초록색을 앞에 두고 섞은 뒤 그림과 맞는지 확인하세요. 아무 키나, 손바닥으로 눌러도 멈추고 Esc는 DNF로 멈춥니다. 페널티, 메모, 삭제 키는 마지막 기록에 적용됩니다.
    시간 아래에 “떼면 시작”이라고 나오면 매트처럼 시간이 초록색이 될 때까지 시작 키를 누르고 있으세요. “누르면 시작”이라고 나오면 시작 키를 톡 치세요. 이 터미널은 키를 떼는 때를 알 수 없어, 잠깐 누르고 있으면 그만큼 기록에 더해집니다.
    ao5는 연속 다섯 기록에서 가장 좋은 것과 가장 나쁜 것을 뺀 평균이고, ao12는 열두 기록으로 같은 계산을 한 값입니다. mo3은 세 기록의 단순 평균입니다. +2는 한 번 덜 돌린 큐브에 2초를 더하는 것이고, DNF는 완성하지 못했다는 뜻입니다.
    종목에는 :event pll 같은 연습용 스크램블도 있고 케이스를 고를 수 있습니다. :round로 대회 라운드를 시작합니다.
    :connect를 쓰면 스마트 큐브가, :connect mat을 쓰면 타이머 매트가 시간을 잽니다.
    스크램블이나 그 목록을 붙여 넣으면 그것으로 잽니다. 세션마다 종목과 재는 방식이 저장됩니다.
starts-on-press = 누르면 시작
starts-on-release = 떼면 시작
phase-of = 구간 { $phase }/{ $phases }
times-are-typed = 시간을 직접 입력합니다. 1234는 12.34입니다. 입력 후 Enter를 누르세요.
timed-by-keys = 키로 잽니다. 구간 수: { $phases }
type-a-time = 1234는 12.34; 1234+2, dnf, dns; +2만 쓰면 마지막 기록에
type-moves = 회전 수
type-points = 예: 3/5 40:30
type-cubes = { $count }개 중 몇 개를 맞췄나요?
typed-times = 직접 입력
time-left-title = 남은 시간
fmc-ready = { $key } 키로 60분 시도 시작
fmc-paused = { $key } 키로 하던 시도 계속
scramble-is-hidden = 스크램블은 시도를 시작할 때까지 숨겨집니다.
bad-time = 12.34, 1:02.34, 1234, 12.34+2, DNF, DNS처럼 쓰세요.
bad-move-count = 1부터 80까지의 회전 수나 풀이를 쓰세요.
bad-multi-blind = 3/5 40:30처럼 큐브 수와 시간을 쓰세요.
over-time-limit = 제한 시간을 넘었습니다. 큐브 { $count }개는 { $minutes }분까지입니다.
bad-cubes-solved = 맞춘 큐브 수를 0부터 { $most }까지로 쓰세요.
bad-cube-count = 큐브 수는 2부터 99까지입니다.
bad-phases = 구간 수는 1부터 10까지입니다.
only-for-multi-blind = 멀티 블라인드에서만 씁니다.
only-on-solves-tab = 기록 탭에서만 씁니다.
enter-solved-cubes-first = 먼저 맞춘 큐브 수를 입력하세요.
cube-of = 큐브 { $number }/{ $count } · :cubes로 개수 변경
points = { $points }점
fmc-running = 시도가 진행 중입니다. :submit으로 제출하거나 :dnf로 포기하세요.
time-is-up = 시간이 다 되었습니다.
fmc-error-not-allowed = 규정상 R, R', R2, Rw, x 꼴의 회전만 쓸 수 있습니다.
fmc-error-too-long = 풀이는 큐브 회전을 포함해 { $limit }수까지입니다.
fmc-error-derived = 스크램블을 거꾸로 한 { $moves }수로 시작하는 풀이는 규정 위반입니다.
fmc-error-unsolved = 아직 큐브가 맞춰지지 않습니다.
scramble-not-ready = 스크램블이 아직 준비되지 않았습니다.
no-scrambles-of-type = “{ $kind }” 스크램블은 없습니다. 없이 재거나 직접 붙여 넣으세요.
fallback-scrambles = “{ $kind }” 스크램블이 없어 대회 스크램블을 씁니다.
paste-count = 스크램블을 한 줄에 하나씩, { $least }개부터 { $most }개까지 붙여 넣으세요.
scrambles-pasted = 붙여 넣은 스크램블 { $count }개가 다음 차례이고, 통계에 들어갑니다.
short-scrambles-pasted = 붙여 넣은 스크램블 { $count }개 중 { $short }개는 너무 짧아서 연습으로 기록됩니다.
solved-scrambles-pasted = 붙여 넣은 스크램블 { $count }개 중 { $solved }개는 이미 푼 것이라 연습으로 기록됩니다.
pasted-of = 붙여 넣은 스크램블 { $number }/{ $count }
last-pasted = 붙여 넣은 스크램블이 끝났습니다.
new-best-title = ★ 최고 기록!
new-best-average-title = ★ { $average } 신기록!
forecast-range = 다음 { $window }
forecast-target = PB 갱신
forecast-any = 무엇이든
forecast-none = 불가
round-title = 라운드 · { $format }
round-limit = 제한 { $limit }
round-time-left = 남은 시간 { $limit }
round-cumulative = 누적 제한 { $limit }
round-cutoff = 컷오프 { $cutoff }
cutoff-made = 통과
cutoff-missed = 탈락
attempt-next = 다음
attempt-extra = 엑스트라
attempt-replaced = 교체됨
round-best = 최고
best-possible = 가능한 최고 평균
worst-possible = 가능한 최악 평균
forecast-under = 서브 { $target }
round-unfinished = 미완료
round-missed-cutoff = 컷오프 탈락
round-started = 라운드를 시작했습니다. :extra로 시도를 다시 하고, { $key }로 나갑니다.
round-over = 라운드 종료: { $result }. :rounds로 목록을 봅니다.
round-left = 라운드에서 나왔습니다. { $key }로 이어서 합니다.
round-over-limit = 제한 시간에 도달해 DNF입니다.
round-is-running = 라운드가 진행 중입니다. { $key }로 나갑니다.
round-keeps-scramble = 라운드에서는 스크램블을 건너뛸 수 없습니다. :extra로 시도를 다시 하세요.
bad-round = 라운드에 없는 설정입니다: “{ $found }”. 형식({ $formats })과 cutoff, limit, cumulative, target을 씁니다.
round-needs-time = “{ $word }” 뒤에 15, 12.5, 1:30 같은 기록을 쓰세요.
round-said-twice = 같은 설정을 두 번 썼습니다: “{ $word }”
cutoff-needs-attempts = 시도가 한 번인 라운드에는 컷오프가 없습니다.
cutoff-over-limit = 컷오프는 제한 시간보다 클 수 없습니다.
fmc-has-own-limit = 최소 회전은 항상 60분이므로 제한 시간을 정할 수 없습니다.
no-round = 열린 라운드가 없습니다. :round로 시작하세요.
no-round-to-resume = 이어서 할 라운드가 없습니다. :round로 시작하세요.
bad-extra = 엑스트라는 이미 한 시도를 대신합니다. 예: :extra 2
extra-next = 다음 솔빙가 { $number }번째 시도를 대신합니다. { $key }로 취소합니다.
footer-leave-round = 라운드 나가기
footer-resume-round = 라운드 이어서
footer-another-round = 한 라운드 더
binding-resume-round = 끝내지 않은 라운드를 이어서 하거나, 같은 설정으로 한 라운드 더
binding-select-solve = 이전 기록을 골라 고치거나 리뷰하기
solve-selected = 페널티와 :edit 12.34는 고른 기록에 적용됩니다.
rounds-title = 라운드
in-round = 라운드의 { $number }번째 시도
no-rounds = 이 세션에는 아직 라운드가 없습니다. :round로 시작하세요.
case-times-title = 케이스 (느린 순)
case-heading = 케이스
count-heading = 횟수
footer-its-solves = 해당 기록
footer-drill-slowest = 느린 케이스 연습
binding-case-times = 케이스를 기록 순으로 보기
binding-drill-slowest = 가장 느린 케이스 다섯 개 연습
close-list-first = 먼저 이 목록을 닫으세요.
bad-filter-time = 뒤에 기록을 쓰세요. 예: <15, over 1:30
under-target = 서브 { $target }
longest-run = 최다 연속 { $count }
in-a-row = 연속 { $count }
stats-of-listed = 통계 · { $filter }
no-solve-matches = 이 세션에는 필터에 맞는 기록이 없습니다. { $key }로 모두 봅니다.
tps = { $rate } TPS
mouse-timer = 마우스로 탭이나 아래쪽에 적힌 키를 누를 수 있습니다.

## Notation

notation-unknown = “{ $found }”: 회전 기호가 아닙니다. { $moves }
move-examples-cube = 면은 U D L R F B입니다.
move-examples = { $moves }처럼 쓰세요.
notation-stray-suffix = 숫자와 '는 R2, R'처럼 회전 기호 바로 뒤에 씁니다.
notation-huge-number = 숫자가 너무 큽니다.
notation-no-such-layer = 그런 층은 없습니다. 이 큐브는 { $layers }층입니다.
notation-backward-range = 층 범위는 2-3Rw처럼 작은 수부터 씁니다.
notation-unclosed = 괄호가 닫히지 않았습니다.
notation-unopened = 짝이 되는 여는 괄호가 없습니다.
notation-unclosed-comment = 주석을 */로 닫아 주세요.
notation-stray-separator = 쉼표와 쌍점은 [A, B], [A: B], A: [B, C]처럼 씁니다.
notation-link-other-size = { $size } 큐브의 링크가 아닙니다.
notation-link-other-puzzle = { $puzzle } 링크가 아닙니다.
notation-slash-blocked-above = 위층의 코너가 절단선에 걸려 슬래시를 할 수 없습니다.
notation-slash-blocked-below = 아래층의 코너가 절단선에 걸려 슬래시를 할 수 없습니다.
notation-incomplete-pair = 층 회전은 (1,0)처럼 위와 아래의 두 수로 쓰세요.
notation-no-hours = 핀 뒤에 UR3+처럼 시간을 쓰세요.
notation-wide-or-two-moves = 두 층 회전은 { $face }w, 두 수는 { $face } { $slice }처럼 띄어 쓰세요.
notation-numbered-slice = 셋째 층은 3R, 세 층은 3Rw로 쓰세요.
notation-lower-case-pins = U, D, L, R, ALL은 대문자로 쓰세요. 소문자 ul은 UL만 뺀 모든 핀입니다.
notation-undefined-mark = 이 표시에 넣을 수가 없습니다. * = R U R' U'처럼 쓰세요.
notation-unused-mark = 스켈레톤에 이 표시가 없습니다.
notation-repeated-mark = 이미 쓴 표시입니다. 인서션마다 @1, @2처럼 다른 표시를 쓰세요.
notation-nested-inverse = 인버스의 수는 괄호나 인서션 안에 쓸 수 없습니다.
notation-not-for-puzzle = { $name } 표기법은 { $puzzle }에 쓸 수 없습니다.
notation-chosen = { $name ->
    [slice] 슬라이스 표기법: r은 안쪽 한 층, m은 가운데 층, M은 안쪽 층 전체입니다.
    [sarah] Sarah 표기법: R L F B는 위쪽 코너, r l f b는 아래쪽 코너입니다.
    [niss] NISS: 괄호 안은 인버스의 수, * = 수는 인서션입니다.
   *[sign] 표준 표기법입니다.
    }
notation-not-a-half-turn = 이 퍼즐은 x2, y2처럼 반 바퀴씩만 뒤집습니다.
notation-impossible-hold = {"{X,Y}"}는 X를 위, Y를 앞에 둔다는 뜻이므로 Y는 X나 그 맞은편 면일 수 없습니다.
notation-rotation-after-hold = {"{X,Y}"} 뒤에는 T를 쓸 수 없습니다. 새 방향도 {"{X,Y}"}로 쓰세요.
notation-empty-link = 링크에 수가 없습니다.
notation-long-slash = [A/B]에서 A는 한 수여야 합니다.
notation-after-conjugate = A: [B, C] 뒤에 수가 더 오면 괄호로 묶어 주세요.
notation-label = 케이스 이름은 빼고, 셋업 수라면 사이를 띄어 쓰세요.
notation-repeat-or-rotation = 반복은 (R U)2, 큐브 회전은 (R U) x2로 써 주세요.
notation-too-long = 글이 한도인 1 MiB를 넘습니다.
notation-too-deep = 괄호는 { $limit }겹까지만 쓸 수 있습니다.
notation-too-many-moves = 펼치면 한도인 { $limit }수를 넘습니다.

## Hanoi tab

guide-hanoi =
    원판을 한 번에 하나씩 옮겨 탑을 마지막 기둥으로 보냅니다. 작은 원판 위에 큰 원판을 놓을 수는 없습니다.
    n개를 옮기려면 n - 1개를 먼저 치우고, 가장 큰 원판을 옮긴 뒤, 치운 원판을 그 위로 가져옵니다. hanoi(3, A, B, C)는 원판 3개를 A에서 B를 거쳐 C로 옮기는 호출이고, A→C는 이동 한 번입니다. 왜 그렇게 되는지는 수업에서 볼 수 있습니다. 내 프로그램의 실수를 찾으려면 그 출력을 붙여 넣으세요.
mouse-hanoi = 마우스로 원판을 누르거나 끌어 옮기고, 진행 막대를 끌 수 있습니다. 호출이나 이동을 누르면 그곳으로 갑니다.
hanoi-status = 원판 { $disks }개 · 초당 { $speed }수
hanoi-repeats = 반복
pause-to-play = 직접 옮기려면 먼저 { $key } 키로 멈추세요.
moves = 이동
disk = { $disk }번 원판
peg-number = { $number }번
marks-legend = { $mark } 이 호출의 원판
move-of = 이동 { $made } / { $total }
disk-moves = { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮깁니다.
bad-disks = 원판 수는 1부터 100까지입니다.
bad-speed = 초당 이동 수를 0.01 이상으로 적어 주세요: 0.5, 20, 1e9, max
hanoi-goal = 탑을 { $peg } 기둥으로 옮기기
rules-classic = 한 번에 하나씩, 작은 원판 위에는 놓을 수 없음
rules-cyclic = 순환: { $round } 방향만
rules-adjacent = 이웃한 기둥으로만
call-meaning = { $disks } 옮기기, { $from } 기둥에서 { $to } 기둥으로
call-meaning-empty = 원판이 없어 할 일이 없음
code-title = 코드
panel-call = 재귀 보기
panel-stack = 스택 더하기
disk-short = 원판 { $disk }
disk-range = { $first }–{ $last }번 원판
digits-legend = 큰 원판부터 차례로, 놓인 기둥입니다.
time-left = { $time } 남음
duration-seconds = { $count }초
duration-minutes = { $count }분
duration-hours = { $count }시간
duration-days = { $count }일
duration-years = { $count }년
time-seconds = { $seconds }초
time-minutes = { $minutes }분 { $seconds }초
panel-code = 코드 더하기
panel-tree = 트리 더하기
panel-graph = 그래프
panel-count = 횟수
panel-pegs = 탑만 보기
panel-moves = 이동 목록
panel-tree-title = 호출 트리
panel-graph-title = 모든 배치
panel-count-title = 이동 횟수
stack-title = 호출 스택 · 깊이 { $depth }
stack-above = 위로 { $calls }개 더
stack-at-test = 시작
stack-at-move = 이동
stack-in-call = 호출 { $number } 중
stack-first-half = 앞 절반
stack-second-half = 뒤 절반
stack-after-call = 호출 { $number } 끝
tree-done = 끝남
tree-running = 실행 중
tree-waiting = 예정
tree-call = { $mark } 호출
graph-here = ● 현재 { $position }
graph-here-largest = ● 큰 원판 { $disks }개: { $position }
graph-triangle = 점은 배치, 선은 가능한 이동입니다. 꼭짓점은 탑이 한 기둥에 모인 배치입니다.
graph-more-pegs = 점은 배치이며, 가장 큰 원판의 자리별로 모여 있습니다. 선은 지금까지 온 길입니다.
counter-move = 이동 번호
counter-disk = 원판
counter-binary = 이진수로 세면, 새로 켜지는 비트가 움직이는 원판입니다.
counter-ternary = 3진수로 세면, 하나 커지는 자리가 움직이는 원판입니다.
count-classic = 작은 원판들은 두 번, 가장 큰 원판은 한 번 옮깁니다.
count-adjacent = 작은 원판들은 세 번 건너가고, 가장 큰 원판은 두 번 움직입니다.
count-cyclic = f는 두 칸, g는 한 칸 옮기는 횟수입니다: g(n) = 2·f(n-1) + 1
count-split = Frame–Stewart 방법은 k = { $k }개를 먼저 치우며, g는 기둥 하나를 빼고 나머지를 옮기는 횟수입니다. { $claim }
count-proven = 최소임이 증명되어 있습니다.
count-best-known = 알려진 것 중 가장 짧습니다.
count-remaining = 남은 이동은 { $moves }번입니다. 초당 { $speed }수로 { $time } 걸립니다.
count-universe = 우주 나이의 { $times }배입니다.
caption-entered = n이 { $n }이므로 종료 조건이 아닙니다. 이 호출은 { $disks }을 { $from } 기둥에서 { $to } 기둥으로 옮겨야 합니다.
caption-base-case = n이 0이므로 종료 조건입니다. 옮길 원판이 없어 바로 돌아가며, 재귀는 여기서 멈춥니다.
caption-returned = 그 호출이 { $disks }을 { $to } 기둥에 옮겨 놓고 돌아왔습니다.
caption-returned-empty = 그 호출은 옮길 원판이 없어 바로 돌아왔습니다.
caption-freed = { $disks }을 치웠으니 { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮깁니다.
caption-park = { $disk }번 원판을 { $to } 기둥으로 옮기려면 먼저 { $disks }을 { $peg } 기둥에 치워 둡니다.
caption-follow = { $disk }번 원판이 { $peg } 기둥에 왔으니 { $disks }을 그 위로 가져옵니다.
caption-split-park = 큰 원판들을 꺼내려면 먼저 { $disks }을 { $peg } 기둥에 치워 둡니다.
caption-split-rest = { $via } 기둥은 쓸 수 없으니 나머지 기둥만으로 { $disks }을 { $peg } 기둥으로 옮깁니다.
caption-split-return = 큰 원판들이 { $peg } 기둥에 왔으니 { $disks }을 그 위로 가져옵니다.
caption-done = 마지막 이동으로 탑이 완성됩니다.
caption-finished = 완성: 원판 { $disks }개를 { $moves }번 만에 옮겼습니다. 이보다 적게는 안 됩니다.
caption-finished-best-known = 완성: 원판 { $disks }개를 { $moves }번 만에 옮겼습니다. 알려진 최소 횟수입니다.
caption-block = { $disks }이 한 덩어리로 { $from } 기둥에서 { $to } 기둥으로 갑니다.
caption-sweep = 사이의 이동을 빠르게 지나갑니다…
bad-pegs = 기둥 수는 3부터 6까지입니다.
bad-seek = 0부터 { $total }까지의 수나 50% 같은 비율을 적어 주세요.
bad-position = 원판 1~100개의 기둥을 큰 원판부터 적어 주세요. 예: ACC, 133
no-such-peg = “{ $found }”: 그런 기둥은 없습니다. 기둥은 1번부터 { $last }번까지입니다.
too-many-disks = 원판 수는 0부터 10000까지입니다.
different-towers = 두 배치의 자릿수(원판 수)가 같아야 합니다.

## Command line

needs-terminal = 전체 화면 앱에는 터미널이 필요합니다. “twistack plain”은 한 줄씩 진행합니다.
cannot-suspend = Windows에서는 프로그램을 일시 중지할 수 없습니다. 터미널 탭을 하나 더 여세요.
flag-before-command = 그 옵션은 전체 화면 앱용입니다. 명령의 옵션은 명령 이름 뒤에 씁니다.
cannot-read = { $file } 파일을 읽을 수 없습니다: { $reason }
cannot-write = { $file } 파일을 쓸 수 없습니다: { $reason }
picture-bad-extension = 그림 파일 이름은 .png, .svg, .gif 중 하나로 끝나야 합니다: “{ $file }”. 기록은 twistack export로 내보냅니다.
picture-width = 이 형식의 그림은 너비가 { $least }~{ $most }픽셀이어야 합니다.
gif-too-long = GIF에는 최대 { $moves }수({ $frames }프레임)까지 담을 수 있는데, 이보다 깁니다.
no-such-colours = “{ $found }” 조각은 없습니다. 흰색·초록·빨강이면 wgr처럼 색의 영문 첫 글자를 쓰세요.
arrow-is-one-move = 화살표는 R'처럼 한 수만 나타냅니다.
export-needs-name = 파일 이름을 쓰세요. 예: :export cube.png
export-no-picture = 이 화면에는 저장할 큐브나 탑이 없습니다.
exporting = { $file } 저장 중…
exported = { $file } 저장됨
at-line-column = { $line }행 { $column }열: { $message }
bad-disk-count = “{ $found }”: 원판 수는 0부터 10000까지입니다.
plain-menu = 자유 연습은 0, 섞인 큐브 맞추기는 1을 입력하세요. Q는 끝내기입니다.
plain-bad-choice = 0이나 1을 입력해 주세요.
plain-congratulations = 축하합니다! 큐브를 모두 맞췄습니다.
bad-move-number = “{ $found }”: 이동 번호는 0부터 { $last }까지입니다.
path-is-classic = 최단 경로는 기둥 3개의 기본 규칙에서만 구합니다.
rules-need-three-pegs = cyclic과 adjacent 규칙은 기둥이 3개입니다.
at-position = 배치: { $position }
at-frame = 원판 { $disks }개를 { $from }번 기둥에서 { $to }번 기둥으로, { $step }단계
at-line = { $line }행: { $message }
at-column = { $column }열: { $message }
looks-like-facelets = 회전 기호가 아니라 스티커 배열 같습니다. --facelets를 붙여 주세요
cubes-unsolved = 큐브 { $count }개를 풀지 못했습니다

## Playing Hanoi

your-moves = 내 이동
your-move = 탑을 { $goal } 기둥으로 옮기세요. 기둥의 키를 누르면 맨 위 원판을 듭니다.
disk-lifted = { $disk }번 원판을 들었습니다. 놓을 기둥의 키를 누르세요.
auto-finishing = 나머지를 대신 푸는 중입니다. 기둥의 키를 누르면 다시 직접 합니다.
played-for-you = 대신 풀기
took-over = 지금은 직접 옮기는 중입니다. { $finish } 키는 대신 풀기, { $watch } 키는 구경하기입니다.
game-has-no-recursion = 직접 옮길 때는 보여 줄 재귀가 없습니다. { $watch } 키로 구경하기로 돌아갑니다.
illegal-empty = { $peg } 기둥에는 원판이 없습니다.
illegal-covers = { $disk }번 원판은 더 작은 { $smaller }번 원판 위에 놓을 수 없습니다.
illegal-cyclic = 이 규칙에서는 { $round } 방향으로만 옮길 수 있습니다.
illegal-adjacent = 이 규칙에서는 이웃한 기둥으로만 옮길 수 있습니다.
move-increased-distance = 목표에서 더 멀어졌습니다. 이제 { $moves }수 남았습니다. { $undo } 키로 되돌립니다.
move-kept-distance = 더 가까워지지 않았습니다. 여전히 { $moves }수 남았습니다. { $undo } 키로 되돌립니다.
left-solution-path = 풀이 경로를 벗어나 남은 수를 알 수 없습니다. { $undo } 키로 되돌립니다.
distance-unknown-above = 이 기둥 수에서 원판이 { $disks }개보다 많으면 힌트는 풀이 경로 위에서만 나옵니다.
searching-positions = 모든 배치에서 최단 경로를 찾는 중…
hanoi-hint = { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮겨 보세요.
hanoi-hint-clears-path = 그래야 { $disk }번 원판이 { $from } 기둥에서 { $to } 기둥으로 갈 길이 열립니다.
hanoi-hint-largest-to-goal = 아직 { $goal } 기둥에 없는 원판 중 가장 크고, 길이 비어 있습니다.
hanoi-hint-largest-next-peg = 아직 제자리에 없는 원판 중 가장 크고, { $goal } 기둥으로 가려면 그곳을 거쳐야 합니다.
score-moves = 이동 { $moves }
score-minimum = 최소 { $moves }
score-best-known = 알려진 최소 { $moves }
score-to-go = { $moves }수 남음
score-unknown = 남은 수 모름
score-searching = 남은 수 계산 중…
won = 축하합니다! 탑을 모두 옮겼습니다. 이동 { $moves }번, 시간 { $time }
won-perfectly = 축하합니다! 한 수도 낭비하지 않았습니다. 이동 { $moves }번, 시간 { $time }
won-with-help = 도움을 받아 탑을 모두 옮겼습니다. 이동 { $moves }번, 시간 { $time }
game-suspended = 하던 게임은 남아 있습니다. { $undo } 키로 돌아갑니다.

## Checking a program

check-title = 내 프로그램 검사하기
check-how =
    하노이 프로그램을 실행하고, 출력을 복사해 여기에 붙여 넣으세요. 셸에서는 이렇게 합니다:
    { "" }
    { "    " }echo 3 | python hanoi.py | twistack hanoi check 3 --watch
    { "" }
    이동은 “1 3”, “A -> C”, “원판 1을 A에서 C로 이동” 같은 꼴이면 되고, 입력 안내나 합계가 섞여 있어도 됩니다. 어디서 틀렸는지와 함수의 어느 줄을 고칠지 알려 드립니다.
    { "" }
    Python 프로그램은 :debug hanoi.py 명령으로 내 코드를 한 줄씩 따라가며 고칠 곳을 찾을 수 있습니다. 셸의 twistack hanoi judge 명령은 백준처럼 채점합니다.
checking = 검사 중…
check-waiting = 프로그램의 출력을 기다리는 중입니다. 원판 수를 입력받는 프로그램이라면 이렇게 하세요: echo { $disks } | 내-프로그램 | twistack hanoi check { $disks }
check-waiting-for-end = 프로그램이 끝나기를 기다리는 중입니다. 입력을 기다리고 있을 수도 있습니다. Ctrl+C로 멈춥니다.
check-bad-goal = “{ $found }”: 목표가 될 수 없습니다. 탑은 1번 기둥에서 시작해 2번부터 { $last }번 기둥(B, C 등)으로 갈 수 있습니다.
check-judge-is-stricter = 온라인 저지는 정확한 출력 형식도 요구하지만, 여기서는 검사하지 않습니다. 형식은 -- 뒤에 프로그램을 실행하는 명령을 써서 검사하세요:
check-too-many-files = 한 번에 파일 { $limit }개까지 검사할 수 있습니다.
watch-takes-one-file = --watch는 프로그램 하나만 보여 줍니다. 파일을 하나만 주거나, 이 옵션을 빼고 표로 보세요.
check-column-file = 파일
check-column-verdict = 판정
verdict-name = { $verdict ->
        [shortest] 정답
        [wrong-count] 횟수 틀림
        [longer] 너무 김
        [unfinished] 미완성
        [wrong-peg] 다른 기둥
        [illegal] 규칙 위반
       *[unreadable] 읽기 실패
    }
check-files-right = { $files }개 중 { $right }개가 맞습니다. 온라인 저지의 출력 형식은 검사하지 않았습니다.
programs-are-classic = judge와 debug는 기둥 3개의 기본 규칙에서만 쓸 수 있습니다.
check-nothing = 프로그램이 아무것도 출력하지 않았습니다. 비정상 종료했다면 종료 조건이 있는지, 호출에 n - 1을 넘기는지 확인하세요. 이동은 “1 3”이나 “원판 1을 A에서 C로 이동” 같은 줄입니다.
check-no-moves = 이동을 찾지 못했습니다. 처음은 { $first }입니다. 이동은 “1 3”이나 “원판 1을 A에서 C로 이동” 같은 줄입니다. 비정상 종료했다면 종료 조건과 n - 1을 확인하세요.
check-long-line = { $line }번째 줄이 { $limit } MiB보다 깁니다. 한 줄에 이동을 하나씩 출력하세요.
check-source-code = 프로그램 코드로 보입니다: { $quote }. 실행해서 나온 출력을 검사하세요.
check-lost-direction = 이동 방향을 알 수 없습니다: { $quote }. “->”나 “<-”로 출력하세요. Windows PowerShell은 다른 화살표를 “?”로 바꿉니다.
doubt-direction = { $quote }에서 어느 쪽이 출발 기둥인지 알 수 없습니다. 출발 기둥을 먼저 쓰거나 “A -> C”처럼 화살표를 넣으세요.
doubt-columns = { $quote }에서 어느 두 값이 기둥인지 알 수 없습니다. “1 -> 3”처럼 두 기둥 사이에 화살표를 넣으세요.
doubt-no-source = { $quote }에서 무엇이 어디로 가는지 알 수 없습니다. “A -> C”처럼 이동마다 두 기둥을 모두 출력하세요.
doubt-mixed-lines = { $quote }: 이동인지 알 수 없습니다. 모든 이동을 “A -> C”처럼 같은 꼴로 출력하고, 사이에 다른 줄을 넣지 마세요.
doubt-several-lists = { $quote }부터 다른 목록이 또 나옵니다. 풀이를 한 번에 하나만 출력하세요.
doubt-count = 이동은 맞지만 마지막의 숫자({ $quote })가 무엇인지 알 수 없습니다. 이동 횟수라면 틀렸습니다. 아니라면 설명을 붙이거나 출력하지 마세요.
doubt-disks-missing = { $quote }의 기둥들에 원판이 빠졌거나 겹칩니다. 원판 수를 확인하거나, “A -> C”처럼 이동도 출력하세요.
doubt-several-disks-moved = { $quote }에서 원판 여러 개가 한꺼번에 자리를 바꿉니다. 이동할 때마다 기둥을 늘 같은 순서로 출력하거나, “A -> C”처럼 이동을 출력하세요.
doubt-disks-out-of-order = { $quote }의 원판 순서가 앞과 달라 어느 것이 맨 위인지 알 수 없습니다. 모든 기둥을 아래부터 차례로 출력하세요.
doubt-other-start = { $quote }부터의 기둥을 보면 탑이 첫 기둥에서 시작하지 않는 것 같습니다. 기둥을 왼쪽부터 차례로 출력하거나, “A -> C”처럼 이동을 출력하세요.
doubt-largest-moves-first = { $quote }부터의 기둥에서 번호가 가장 큰 원판이 먼저 움직입니다. 그것이 가장 작은 원판이라면 작은 것부터 1번으로 매기세요. 아니라면 맨 아래 원판을 뺀 것입니다.
check-quote = { $line }번째 줄의 “{ $text }”
verdict-illegal = 규칙 위반: { $number }번째 이동은 할 수 없습니다.
verdict-wrong-peg = 목표 기둥이 다릅니다: 탑이 { $goal } 기둥이 아니라 { $peg } 기둥에서 끝납니다.
verdict-other-goal = 목표 기둥이 다릅니다: { $goal } 기둥이 아니라 { $peg } 기둥으로 옮기는 완벽한 풀이입니다.
verdict-right-so-far = 여기까지는 맞습니다: 전체 { $total }회 중 처음 { $moves }회.
verdict-unfinished = 미완성: 탑이 { $goal } 기둥에서 끝나지 않습니다. 옮긴 것은 { $moves }회이고, 필요한 것은 { $total }회입니다.
verdict-longer = 너무 깁니다: { $total }회면 되는데 { $moves }회 만에 도착합니다.
verdict-wrong-count = 횟수가 틀렸습니다: 원판 { $disks }개의 답은 { $total }입니다.
verdict-count-only = 정답입니다: 원판 { $disks }개의 이동 횟수가 맞습니다.
verdict-shortest = 정답입니다: 원판 { $disks }개의 최단 풀이이며, 이동은 모두 { $moves }회입니다.
verdict-best-known = 정답입니다: 원판 { $disks }개의 알려진 최단 풀이와 같은 { $moves }회입니다.
check-read-moves = { $first }부터 이동 { $moves }개를 읽었습니다. 기둥은 왼쪽부터 { $pegs }입니다.
check-read-targets = { $first }부터 이동 { $moves }개를 원판과 도착 기둥으로 읽었습니다. 기둥은 왼쪽부터 { $pegs }입니다.
check-read-contents = { $first }부터 기둥에 놓인 원판이 바뀌는 것을 보고 이동 { $moves }개를 읽었습니다. 기둥은 왼쪽부터 { $pegs }입니다.
check-read-first-move = 첫 이동은 { $from } 기둥에서 { $to } 기둥으로 읽었습니다.
check-goal-assumed = 이 이름만으로는 목표 기둥을 알 수 없으니, 마지막 것이 목표가 맞는지 확인하세요.
check-read-twice = 같은 목록이 두 번 이상 나와서 한 번만 셌습니다.
check-read-echo = 원판 수는 { $quote }에서 읽었습니다.
check-read-count = 이동 횟수는 { $quote }에서 읽었습니다.
check-read-skipped = 이동이 아니어서 { $lines }줄을 건너뛰었습니다({ $first } 등).
check-stopped-cycle = { $line }번째 줄에서 멈췄습니다. 같은 배치로 계속 돌아오므로 끝나지 않는 프로그램 같습니다.
check-stopped-illegal = 프로그램이 끝나지 않았지만 { $line }번째 줄에서 멈췄습니다.
check-stopped-no-moves = { $line }번째 줄에서 멈췄습니다. 이동이 아닌 줄만 계속 출력됩니다.
check-stopped-too-tall = { $line }번째 줄에서 멈췄습니다. 이 탑의 이동을 다 출력하려면 며칠 이상 걸립니다. 원판이 20개보다 많으면 횟수만 출력하세요.
check-stopped-by-user = Ctrl+C로 { $line }번째 줄에서 멈췄습니다.
check-illegal-move = { $number }번째 이동({ $quote })은 규칙 위반입니다. { $reason }
check-no-such-peg = { $name } 기둥은 없습니다. 기둥은 { $pegs }입니다.
check-character-code = { $name } 기둥은 없습니다. 글자의 코드값이니 문자로 출력하세요. C에서는 %c입니다.
check-same-peg = { $peg } 기둥에서 같은 기둥으로 옮깁니다.
check-covered = { $disk }번 원판 위에 { $top }번 원판이 있어서 옮길 수 없습니다.
check-detour = { $number }번째 이동({ $quote })에서 처음으로 최단 경로를 벗어납니다.
check-expected-move = 여기서는 { $disk }번 원판을 { $from } 기둥에서 { $to } 기둥으로 옮겨야 합니다.
check-already-solved = 탑은 이미 완성되어 있었습니다.
check-calls = 올바른 풀이라면 이때 호출 스택은 다음과 같습니다:
check-stops-early = 이동은 모두 맞지만 여기서 끝나 버립니다.
check-stops-at-once = 첫 이동은 맞지만 거기서 끝나 버립니다. 프로그램이 오류로 멈췄다면 종료 조건에 return이 빠졌을 수 있습니다. 아니라면 호출 앞에 return이 붙었는지 보세요.
check-count-only = 횟수만 있고 이동이 없습니다. 프로그램이 죽었다면 기저 조건이 있는지, 호출이 n - 1을 넘기는지 확인하세요. 아니라면 원판 20개까지는 이동도 출력해야 합니다.
check-miscount = 이동 횟수({ $quote })는 { $total }이어야 합니다.
count-as-float = pow()나 나눗셈은 실수(double)로 계산합니다.
count-rounded = pow()는 실수(double)로 계산하는데, double은 53비트까지만 정확해서 끝자리나 “- 1”이 사라집니다.
count-overflow = 오버플로입니다. 이 횟수는 { $bits }비트 정수에 들어가지 않습니다.
count-remedy = { $language ->
        [python] 이렇게 출력하면 아무리 커도 정확합니다:
        [java] BigInteger로 출력하세요:
        [cpp] C++이 출력할 수 있는 정수형에는 31자리가 들어가지 않습니다. 2의 거듭제곱은 double로도 정확하니 끝자리를 1 줄이세요(<cmath>와 <string> 필요):
        [c] C가 출력할 수 있는 정수형에는 31자리가 들어가지 않습니다. 2의 거듭제곱은 double로도 정확하니 끝자리를 1 줄이세요(<math.h>와 -lm 필요):
        [javascript] BigInt로 출력하세요:
        [rust] u128로 출력하세요:
        [go] math/big으로 출력하세요:
       *[other] 크기 제한이 없는 정수로 계산하세요. Python은 2**n - 1, Java는 BigInteger를 씁니다. C++은 to_string(pow(2, n))을 소수점 앞까지 자르고 끝자리를 1 줄입니다.
    }
count-xor = 대부분의 언어에서 ^는 거듭제곱이 아니라 XOR입니다. Python의 거듭제곱은 **이고, 다른 언어에서는 1 << n이 2의 n제곱입니다.
count-zero = 이동하기 전에 출력한 카운터는 아직 0입니다. 대신 2**n - 1을 출력하세요. 다른 언어에서는 2^n - 1이 아니라 (1 << n) - 1입니다.
count-one-too-many = 하나가 많습니다. “- 1”이 빠졌거나 카운터가 1에서 시작합니다.
count-of-other-tower = 원판 { $disks }개의 이동 횟수입니다.
count-of-calls = n = 0인 호출까지 센 호출 횟수이기도 합니다. 이동을 출력하는 곳에서만 세세요.
count-skips-base-case = 종료 조건의 이동을 세지 않아도 이 값이 나옵니다.
check-mislabel = 원판 번호가 맞지 않습니다. { $quote }에는 { $written }번이라고 되어 있지만 움직이는 것은 { $disk }번 원판입니다.
disk-label-one-less = 모두 하나씩 작습니다. 0부터 세는 것이 아니라면 n - 1 대신 n을 출력하세요.
disk-label-one-more = 모두 하나씩 큽니다. n + 1 대신 n을 출력하세요.
disk-label-largest-first = 가장 큰 원판부터 세고 있습니다. 보통은 가장 작은 원판이 1번입니다.
disk-label-always = 항상 { $number }입니다. 그 호출의 n을 출력하세요.
disk-label-other = 호출이 옮기는 원판은 그 호출의 n번 원판입니다.
diagnosis-exact = 이 실수 { $faults }개를 그대로 재현해 보니 내 출력과 똑같았습니다.
diagnosis-prefix = 이 실수 { $faults }개를 그대로 재현해 보니 읽은 데까지 내 출력과 같았습니다.
diagnosis-alternative = 그것이 아니라면, 같은 목록을 내는 다른 실수도 있습니다. { $reason }
diagnosis = 실수: { $reason }
diagnosis-parameter-order = 매개변수가 (n, { $parameters }) 순서라면:
diagnosis-unknown = 흔한 실수 중에는 정확히 이 목록을 내는 것이 없습니다. 함수 맨 위에서 인자를 출력해 옳은 호출과 비교해 보세요.
diagnosis-other-rules = 기둥 3개의 기본 규칙이라면 맞는 목록입니다. 이 규칙에는 다른 함수가 필요하며, 하노이 탭에서 볼 수 있습니다.
diagnosis-other-goal = { $peg } 기둥이 목표라면 맞는 프로그램입니다. --to { $flag } 옵션으로 검사하세요. 아니라면 목표 기둥과 보조 기둥을 바꾸세요. 재귀라면 함수를 처음 부르는 곳, 반복문이라면 n의 홀짝을 따지는 곳입니다.
diagnosis-other-start = { $from } 기둥에서 { $to } 기둥으로 가는 완벽한 풀이이지만, 탑은 { $start } 기둥에서 시작합니다.
line-call = { $number ->
        [1] 첫 번째 호출
        [2] 두 번째 호출
       *[3] 세 번째 호출
    }
line-move = { $number ->
        [1] 첫 번째 이동
       *[2] 두 번째 이동
    }
line-only-move = 이동
line-of = { $function }의 { $line }
bug-call = { $line }이 작은 원판들을 “{ $from }” 기둥에서 “{ $to }” 기둥으로 옮깁니다. { $remedy }
bug-fix-first-call = 작은 원판들은 “from”에 있고, 가장 큰 원판이 “to”로 갈 수 있도록 “via”에서 기다려야 합니다.
bug-fix-second-call = 작은 원판들은 “via”에서 기다리고 있고, 가장 큰 원판을 따라 “to”로 가야 합니다.
bug-fix-call = “{ $start }” 기둥에서 “{ $goal }” 기둥으로 옮겨야 합니다.
bug-spare = { $line }이 “{ $via }” 기둥을 보조 기둥으로 넘깁니다. 보조 기둥은 남은 하나인 “{ $spare }” 기둥이어야 합니다.
bug-spare-formula = 보조 기둥을 { $found } - a - b로 계산합니다. 기둥 번호 { $pegs }의 합은 { $correct }이므로 { $correct } - a - b여야 합니다.
bug-move = { $line }이 “{ $from }” 기둥에서 “{ $to }” 기둥으로 갑니다. “{ $start }” 기둥에서 “{ $goal }” 기둥으로 가야 합니다.
bug-same-n = { $line }이 n - 1 대신 n을 넘겨서 종료 조건에 닿지 못합니다.
bug-two-less = { $line }이 n - 2를 넘깁니다. 작은 원판 n - 1개를 모두 옮겨야 합니다.
bug-skips-one = 종료 조건이 n == 1에서 원판을 옮기지 않고 돌아갑니다. 0에서 돌아가거나, 돌아가기 전에 이동을 출력하세요.
bug-prints-at-zero = 옮길 원판이 없는 n == 0에서도 종료 조건이 이동을 출력합니다.
bug-no-return = 종료 조건이 이동을 출력한 뒤 돌아가지 않아서 같은 이동이 두 번 출력됩니다.
bug-stops-at-two = 종료 조건이 n == 2인데, 원판 두 개는 한 번에 옮길 수 없습니다.
bug-base-move = 종료 조건이 원판을 “{ $from }” 기둥에서 “{ $to }” 기둥으로 옮깁니다. “from”에서 “to”로 옮겨야 합니다.
bug-outer-pegs = 가장 바깥 호출의 “from”이 { $from } 기둥, “to”가 { $to } 기둥입니다. { $start } 기둥과 { $goal } 기둥이어야 하니 인자 순서를 확인하세요.
bug-outer-disks = 가장 바깥 호출은 n = { $found }인데, 검사는 원판 { $disks }개 기준입니다.
bug-swapped = 줄의 순서가 틀려 { $first } 자리에 { $second }이 있습니다. 가장 큰 원판을 옮기기 전에 작은 원판들을 치워야 합니다.
bug-missing = { $line }이 빠졌거나, 그 앞에서 return합니다.
check-yours = 내 프로그램
check-shortest = 최단 풀이
check-column-yours = 내 이동
check-column-right = 최단
checked-for = 원판 { $disks }개로 검사
checked-paste = 원판 { $disks }개로 검사 · { $keys } 키로 바꾸기
check-guessed-disks = 원판 { $disks }개는 짐작입니다. 다른 개수로 실행했다면 { $keys } 키를 누르세요.
trace-start = 두 탑 모두 시작 상태입니다.
trace-detour = { $number }번째 이동에서 최단 경로를 벗어났습니다. { $instead }
trace-illegal = { $number }번째 이동은 할 수 없습니다. { $reason }
trace-truncated = 프로그램은 계속되지만 이후의 이동은 보관하지 않았습니다.

## Judging a program

judge-running = N = { $disks } 실행 중…
judge-cannot-run = “{ $program }” 명령을 실행할 수 없습니다: { $reason }. 직접 입력하는 명령 그대로 주세요. 예: -- python3 hanoi.py, 컴파일한 뒤라면 -- ./hanoi
judge-accepted = 맞았습니다!! { $problem }번 문제의 테스트 { $tests }개(N = 1~{ $last })를 모두 통과했습니다.
judge-slowest = 최대 실행 시간은 { $time }초(N = { $disks })이고, 제한은 { $limit }초입니다.
judge-wrong-answer = 틀렸습니다: N = { $disks }일 때 출력의 { $line }번째 줄이 다릅니다.
judge-expected = 정답
judge-got = 내 출력
judge-end-of-output = (출력 끝)
judge-empty-line = (빈 줄)
judge-no-output = 아무것도 출력하지 않았습니다. 표준 입력에서 N을 읽고, 이동 횟수와 이동을 차례로 출력해야 합니다.
judge-count-formula = 이동 횟수는 2의 N제곱 빼기 1입니다. 이동을 세지 말고 식으로 계산하세요.
judge-own-name = 아래의 n은 내 변수 이름으로 바꾸세요.
judge-move-before-count = 이동보다 이동 횟수를 먼저 출력해야 합니다. 횟수는 2의 N제곱 빼기 1이므로 재귀를 시작하기 전에 출력할 수 있습니다.
judge-text-around-count = 첫 줄에는 이동 횟수(2의 N제곱 빼기 1)만 있어야 합니다. 입력 안내, 설명, 이동을 그 앞에 출력하지 마세요.
judge-no-moves = 이동이 없습니다. N이 20 이하이면 횟수 다음에 이동도 출력해야 합니다.
judge-move-format = 이동은 “1 3”처럼 한 줄에 숫자 두 개만 공백으로 구분해 출력하세요. 기둥은 1, 2, 3입니다.
judge-wrong-move = 형식은 맞지만 이동이 틀렸습니다. 고칠 줄을 찾으려면 이렇게 실행하세요:
judge-moves-of-tall-tower = N이 20보다 크면 횟수만 출력합니다. 횟수는 세지 말고 2의 N제곱 빼기 1로 계산하고, N이 20 이하일 때만 원판을 옮기세요.
judge-extra-output = 마지막 이동 뒤에는 아무것도 출력하지 마세요.
judge-time-limit = 시간 초과: N = { $disks }일 때 { $limit }초가 지나 프로그램을 멈췄습니다.
judge-never-ends = 이 정도 탑은 금방 끝나야 합니다. 끝나지 않는 반복문이나 기다리는 곳이 있는지 보세요. 명령에 컴파일이 들어 있다면 먼저 컴파일해 두세요.
judge-slow-output = 출력이 많아서 한 줄씩 출력하면 시간이 초과됩니다.
buffer-remedy = { $language ->
        [python] 이동을 문자열로 리스트에 모았다가 print("\n".join(moves))로 한 번에 출력하세요. 백준은 Python에 보통 제한의 3배에 2초를 더 주므로, 11729번은 --time-limit 5로 채점해도 됩니다.
        [java] 이동을 StringBuilder에 모았다가 마지막에 한 번만 출력하세요.
        [cpp] endl 대신 '\n'을 쓰고, main 첫 줄에 ios::sync_with_stdio(false)를 넣으세요.
        [c] printf를 쓰고, 이동마다 fflush를 부르지 마세요.
        [javascript] 이동을 배열에 모았다가 console.log(moves.join("\n"))로 한 번에 출력하세요.
        [rust] println! 대신 stdout을 감싼 BufWriter에 쓰세요.
        [go] bufio.NewWriter(os.Stdout)에 쓰고 마지막에 Flush를 부르세요.
       *[other] 출력을 버퍼에 모으세요. 이동을 문자열 하나에 모았다가 한 번에 출력하면 됩니다.
    }
judge-runs-every-move = N이 20보다 크면 횟수만 필요한데, 직접 옮기면 너무 오래 걸립니다. 횟수는 2의 N제곱 빼기 1로 계산하고, N이 20 이하일 때만 원판을 옮기세요.
judge-runtime-error = 런타임 에러: N = { $disks }일 때 { $ending }.
judge-stack-overflow = 대개는 재귀가 끝나지 않아서입니다. 종료 조건에서 return하는지, 호출마다 n - 1을 넘기는지 확인하세요.
judge-reads-too-much = 입력은 N이 적힌 한 줄뿐인데, 프로그램이 더 읽으려고 합니다.
judge-exit-code = 프로그램은 종료 코드 0으로 끝나야 합니다. C와 C++에서는 main이 0을 반환해야 합니다.
judge-try-debug = 어디서 생기는지 보려면 이렇게 실행하세요:
judge-crashed = 프로그램이 비정상 종료했습니다
judge-exited-with = 프로그램이 오류로 끝났습니다(종료 코드 { $code })
judge-pegs-added = Java에서 a + b나 a + ' ' + b는 숫자를 더하므로 a + " " + b로 쓰세요.
judge-needs-command = “{ $program }”: 파일 이름이 아니라 실행하는 명령을 주세요:
judge-compile-first = “{ $program }” 파일을 먼저 컴파일한 뒤, -- ./hanoi나 -- java Main처럼 실행하는 명령을 주세요.

## Debugging a program

debug-running = 프로그램을 실행하고, 틀렸다면 고칠 방법을 찾는 중…
debug-needs-file = 프로그램 파일을 쓰세요. 예: :debug hanoi.py
debug-bad-disks = 디버그할 원판 수는 1부터 10까지입니다.
debug-too-long = { $file } 파일이 { $limit } KiB보다 커서 디버그할 수 없습니다.
debug-not-python = { $file } 파일은 Python 프로그램이 아닙니다. 다른 언어는 출력을 검사하세요: echo 3 | ./hanoi | twistack hanoi check 3
debug-no-python = Python 3.8 이상을 찾지 못했습니다. python3, python, py 중 실행되는 것이 없습니다. python.org에서 설치하거나, twistack hanoi check로 출력을 검사하세요.
debug-unchanged = 파일이 그대로입니다. 먼저 고쳐서 저장하세요.
debug-status = 내 프로그램, N = { $disks }
debug-title-right = 맞았습니다
debug-title-wrong = 고칠 곳
debug-edit-and-run = 파일을 고친 뒤 Enter
debug-more-below = 나머지는 { $key } 키
debug-right = 맞습니다. N = { $tested }에서 모두 최단 풀이를 출력합니다.
debug-try-judge = 백준에 내려면 출력 형식과 속도도 채점해 보세요:
debug-fails-elsewhere = N = { $shown }에서는 맞지만 N = { $disks }에서는 틀립니다.
debug-wrong-move = N = { $disks }일 때 { $number }번째 이동부터 틀립니다: “{ $text }”
debug-no-output = 프로그램이 아무것도 출력하지 않고 끝납니다.
debug-prints-none = 이동은 맞지만 “None”도 출력됩니다. 아무것도 반환하지 않는 함수의 결과를 print했기 때문입니다.
debug-syntax-error = { $line }번째 줄에 문법 오류가 있어 실행하지 못했습니다. 오류 내용: { $message }
debug-exception = { $line }번째 줄에서 { $name } 오류로 멈춥니다({ $message }). { $meaning }
exception-meaning = { $name ->
        [NameError] 이름의 철자가 틀렸거나 아직 값이 없습니다.
        [UnboundLocalError] 함수 안에서 대입하는 변수는 지역 변수여서 처음에는 값이 없습니다.
        [TypeError] 숫자 자리에 문자열이 오는 것처럼 자료형이 맞지 않거나, 인자의 개수가 틀렸습니다.
        [IndexError] 리스트에 그 항목이 없습니다. 빈 기둥에서 원판을 꺼낼 때 흔히 생깁니다.
        [KeyError] 딕셔너리에 그 키가 없습니다.
        [ValueError] 입력은 숫자 N만 적힌 한 줄입니다.
        [EOFError] 입력은 N이 적힌 한 줄뿐인데, 프로그램이 더 읽으려고 합니다.
        [AttributeError] 그 값에는 이런 이름의 메서드나 속성이 없습니다.
        [ModuleNotFoundError] 이 Python에는 그 모듈이 설치되어 있지 않습니다.
       *[other] { "" }
    }
debug-endless-recursion = 재귀가 끝나지 않습니다. 종료 조건에서 멈추지 않거나 종료 조건에 도달하지 못합니다.
debug-endless-loop = 프로그램이 끝나지 않습니다. 끝났어야 할 때를 한참 지나 { $line }번째 줄에서 멈췄습니다.
debug-stalled = 프로그램이 { $seconds }초 안에 끝나지 않았거나 Python을 강제로 끝냈습니다. 창이나 키 입력을 기다리고 있을 수 있습니다.
debug-no-repair = 간단히 고칠 방법은 찾지 못했습니다. 한 단계씩 따라가며 예상과 비교해 보세요.
debug-other-goal = { $peg } 기둥이 목표라면 고치지 말고 명령에 --to { $flag } 옵션을 붙이세요.
debug-goal-assumed = 기둥 이름만으로는 목표를 알 수 없으니, 탑이 어디서 끝나는지 확인하세요.
debug-fixed-count = 프로그램이 N을 입력받지 않아서, { $line }번째 줄의 원판 수를 { $disks }개로 놓고 실행했습니다.
repair-change = { $line }번째 줄을 바꾸세요:
repair-change-lines = { $first }~{ $last }번째 줄을 바꾸세요:
repair-add = { $line }번째 줄 다음에 넣으세요:
repair-add-first = 파일 맨 위에 넣으세요:
repair-delete = { $line }번째 줄을 지우세요:
repair-reason = { $kind ->
        [arguments] 인자의 순서가 틀렸습니다.
        [values] 값의 자리가 서로 바뀌어 있었습니다.
        [condition] 조건이 틀렸습니다.
        [number] 적어 둔 값이 틀렸습니다.
        [arithmetic] 계산식이 틀렸습니다.
        [name] 변수나 함수를 잘못 썼습니다.
        [variable] 호출마다 달라지는 값이므로 변수를 써야 합니다.
        [type] 자료형이 맞지 않았습니다.
        [call] 호출에 넘기는 것이 틀렸습니다.
        [return] return하는 자리나 값이 틀렸습니다.
        [result] 결과를 버렸거나 잘못 썼습니다.
        [global] 함수 밖의 변수를 바꾸려면 먼저 global로 선언해야 합니다.
        [indent] 줄이 엉뚱한 블록에 들어가 있었습니다.
        [order] 줄의 순서가 틀렸습니다.
        [base-case] 재귀에는 멈추는 곳인 종료 조건이 있어야 합니다.
        [missing-line] 한 줄이 빠져 있었습니다.
        [extra-line] 필요 없는 줄이 있었습니다.
        [swap] 첫 번째 대입이 두 번째 대입에 필요한 값을 덮어썼습니다.
        [missing-return] return이 빠져 있었습니다.
        [parity] 원판 수가 짝수이면 목표 기둥과 보조 기둥의 역할이 바뀝니다.
        [spelling] 정의되지 않은 이름을 썼습니다.
        [newline] 줄바꿈이 빠져서 이동 두 개가 붙어 나왔습니다.
       *[syntax] Python 문법에 맞지 않았습니다.
    }
repair-tested = 이렇게 고치면 N = { $tested }에서 맞게 나옵니다.
repair-partial = 이렇게 하면 오류는 없어지지만 아직 정답은 아닙니다. 고친 뒤 다시 실행하세요.
tower-range = { $first }~{ $last }
program-main = 메인 프로그램
program-no-moves = 이동 없음
program-tree-move = 이동 { $number }  { $pegs }
program-calls = { $call } 호출이 시작됩니다.
program-runs-line = { $line }번째 줄을 실행합니다.
program-returns = 안쪽 호출이 끝나 { $line }번째 줄로 돌아왔습니다.
program-stopped = 프로그램이 여기 { $line }번째 줄에서 멈췄습니다.
program-ended = 프로그램이 끝났습니다.

## The lesson in recursion

lesson-suggestion = { $key } 키: 재귀 수업
lesson-suspended = 수업은 남아 있습니다. { $key } 키로 돌아갑니다.
program-suspended = :debug로 내 프로그램에 돌아갑니다.
lesson-status = 수업 { $part } / { $parts }
lesson-by-hand-title = 원판 { $disks }개 직접 옮기기
lesson-one =
    탑을 { $a } 기둥에서 { $c } 기둥으로, 한 번에 원판 하나씩 옮기는 퍼즐입니다.
    원판 하나로 시작합니다. { $lift } 키로 들고 { $drop } 키로 놓거나, 마우스로 끌어 보세요.
lesson-one-done = 원판 하나는 계획 없이 그냥 옮기면 됩니다.
lesson-two =
    이번에는 두 개를 { $c } 기둥으로 옮깁니다. 작은 원판 위에 큰 원판을 놓을 수는 없습니다.
    { $b } 기둥은 비어 있으니 원판을 잠시 둘 수 있습니다.
lesson-two-done = 가장 짧은 길: 1번은 { $b } 기둥에서 기다리고, 2번이 건너가고, 1번이 뒤따릅니다.
lesson-three =
    세 개입니다. 가장 큰 원판부터 생각해 보세요. 그것이 { $c } 기둥으로 가려면 나머지 둘은 어디에 있어야 할까요?
    { $hint } 키는 힌트입니다.
lesson-three-done = 이번에도 같은 계획입니다. 두 개는 { $b } 기둥에서 기다리고, 3번이 건너가고, 두 개가 뒤따릅니다. 두 개를 옮기는 법은 이미 알고 있었지요.
lesson-fewest = 한 번도 낭비하지 않고 해냈습니다.
lesson-more = { $moves }번 만에 해냈습니다. { $fewest }번이면 됩니다.
lesson-blocks-title = 원판 4개를 세 단계로
lesson-blocks =
    원판 세 개를 옮기는 법은 이미 아니까, 방법은 잊고 한 덩어리로 생각합시다.
    그러면 네 개는 세 단계뿐입니다. Enter 키로 하나씩 보세요.
lesson-block-park = 1. 세 개를 { $a } 기둥에서 { $b } 기둥으로 치웁니다(7회 이동).
lesson-block-largest = 2. 가장 큰 하나를 { $a } 기둥에서 { $c } 기둥으로 옮깁니다.
lesson-block-back = 3. 세 개를 { $b } 기둥에서 { $c } 기둥으로 가져옵니다(7회 이동).
lesson-blocks-done = 4개는 “3개, 하나, 3개”입니다. 3개는 “2개, 하나, 2개”이고, 0개까지 내려갑니다. 원판이 하나 적은 문제에 같은 방법을 다시 쓰는 것이 재귀입니다.
lesson-question-title = 예측 { $number } / { $total }
lesson-ask-first = 이제 계획이 함수가 되었습니다. hanoi(n, from, via, to)는 “via”를 보조로 n개를 “from”에서 “to”로 옮깁니다. 이 호출은 { $disks }을 { $from }에서 { $to } 기둥으로 옮기므로 작은 원판들부터 치워야 합니다. 어느 호출일까요?
lesson-ask-inner = 이제 { $call } 안으로 들어왔습니다. 호출마다 from, via, to가 따로 있습니다(기둥 아래). { $disks }을 { $from } 기둥에서 { $to } 기둥으로 옮겨야 합니다. 첫 호출은 무엇일까요?
lesson-ask-second = 가장 바깥 호출로 돌아왔습니다. 첫 호출이 끝났고, 방금 { $disk }번 원판을 { $to } 기둥으로 옮겼습니다. 다음 호출은 무엇일까요?
lesson-right = 맞습니다. { $disks }을 { $from } 기둥에서 { $to } 기둥으로 옮깁니다.
lesson-wrong-same-n = n이 또 { $n }입니다. 호출할 때마다 원판이 줄지 않으면 끝나지 않습니다.
lesson-wrong-source = { $disks }을 { $wrong } 기둥에서 찾게 됩니다. 그림을 보세요. 출발할 곳은 { $from } 기둥입니다.
lesson-wrong-blocks-target = { $disks }을 { $to } 기둥에 놓게 되는데, 그곳은 { $disk }번 원판이 가야 할 자리입니다.
lesson-wrong-goal = { $disks }을 { $wrong } 기둥으로 되돌립니다. { $disk }번 원판은 { $to } 기둥에서 기다리고 있습니다.
lesson-write-title = 직접 써 보기
lesson-your-function = 내 함수
lesson-write =
    f, v, t 키로 빈칸을 채우세요. 호출의 인자는 출발, 보조, 목표 순서입니다.
    첫 호출: 작은 원판들을 치웁니다.
    그다음 가장 큰 원판의 이동을 출력합니다.
    둘째 호출: 작은 원판들을 그 위로 가져옵니다.
lesson-blanks-left = 먼저 f, v, t 키로 빈칸을 모두 채우세요.
lesson-no-peg-names = 호출마다 기둥이 달라서 함수는 from, via, to라고 부릅니다. f, v, t 키를 누르세요.
lesson-pegs-here = (처음에는 from이 { $from }, via가 { $via }, to가 { $to } 기둥입니다.)
lesson-running = 내 함수가 원판 세 개로 실행됩니다.
lesson-has-run = 내 함수를 원판 세 개로 실행했습니다.
lesson-bug-added = 함수의 한 곳을 바꿔 놓았습니다. 어디서 틀리는지 지켜보세요.
lesson-fix = f, v, t 키로 기둥을 고치고 다시 실행하세요. 호출의 인자는 출발, 보조, 목표 순서입니다.
lesson-works-at-once = 한 번에 성공했습니다. 이제 일부러 망가뜨릴 테니 고쳐 보세요.
lesson-fixed = 고쳤습니다. 가장 적은 일곱 번입니다.
lesson-summary-title = 왜 이렇게 하면 풀릴까요?
lesson-summary =
    원판이 0개면 할 일이 없습니다. 이것이 종료 조건입니다. 그리고 n - 1개를 옮길 수 있으면 세 줄로 n개를 옮깁니다. 그래서 1개, 2개, 몇 개든 옮길 수 있습니다.
    Enter 키로 여는 디버거에서 { $into } 키는 한 줄씩 실행, { $copy } 키는 프로그램 복사, { $check } 키는 내 프로그램 검사입니다.

## Solver

solver = 풀이
thinking = 계산 중…
no-solver = 풀이는 2x2, 3x3, 4x4, 피라밍크스, 스큐브, 스퀘어-1, FTO만 지원합니다.
retrace-title = 되짚기 · { $moves }수
only-retraces = 풀이기가 없어 온 길을 되짚습니다.
retrace-too-long = 이 퍼즐은 풀이기가 없고, 되짚을 길이 { $limit }수를 넘습니다.
only-for-small-cubes = { $flag } 옵션은 2x2와 3x3에만 씁니다.
only-for-cubes = { $flag } 옵션은 큐브에만 씁니다.
solver-hint-title = 힌트 · { $moves }수 남음
hint-type-or-play = { $typed } 입력 또는 { $play } 키
hint-play = { $play } 키로 돌립니다
solution-title = 풀이 · { $moves }수
shortest-title = 최단 풀이 · { $moves }수
distance-exact = 완성까지 정확히 { $moves }수
distance-at-most = 완성까지 많아야 { $moves }수
solver-length = 컴퓨터는 { $moves }수
with-help = 도움 받음
solver-impossible = 불가능: { $limit }수 이하의 풀이는 없습니다
solver-too-slow = 제한 시간 안에 { $limit }수 이하의 풀이를 찾지 못했습니다. 있다면 { $bound }수 이상입니다
solver-too-long = { $limit }수 이내의 풀이를 찾지 못했습니다. 있을 수는 있습니다
solver-cancelled = 탐색을 중단했습니다
proof-progress = 최소 { $bound }수, 지금까지 최선은 { $best }수: { $moves }
still-searching = { $seconds }초째 스레드 { $threads }개로 찾는 중
ctrl-c-stops = 멈추려면 Ctrl+C
unproven = { $best }수가 최단인지는 증명하지 못했습니다. 적어도 { $bound }수는 필요합니다
unproven-mark = 증명 안 됨
proof-estimate = 남은 시간 약 { $time }
proof-estimate-with-total = { $length }수 확인에 약 { $time }, 전체는 길어야 { $all }
proof-building = 증명을 빠르게 하려고 메모리에 { $size }짜리 표를 만듭니다.
proof-building-progress = 메모리에 { $size }짜리 표를 만드는 중: { $percent }%
proof-table-can-be-kept = twistack tables build로 디스크에 만들어 두면 기다리지 않아도 됩니다.
listing-shortest = { $length }수가 최단입니다. 그 길이의 풀이를 모두 찾습니다
listing-needs-memory = 메모리가 모자라 풀이를 모두 찾을 수 없습니다.
incomplete-mark = 최단이지만 목록은 미완성
proof-without-table = { $reason } 이 표 없이 계속합니다.
proof-starting = 증명을 준비하는 중…
proof-so-far = 증명 중: 최소 { $bound }수. { $estimate }
proof-stopped = 증명하지 못하고 멈췄습니다. { $bound }수보다 짧은 풀이는 없습니다.
proof-done = 증명 완료: { $moves }수보다 짧은 풀이는 없습니다.
proof-is-3x3 = 여기서는 3x3만 증명할 수 있습니다.
table-none = 저장된 표가 없어서, 긴 증명은 먼저 메모리에 표를 만듭니다.
    twistack tables build로 { $size }짜리 표를 저장해 두면 보통의 큐브는 1~2초면 됩니다.
table-location = 위치: { $file }
table-sizes = --memory로 고를 수 있는 크기: { $sizes }
table-valid = { $size }짜리 표가 있고 체크섬도 맞습니다.
table-building = { $size }짜리 표를 만듭니다. 약 { $time } 걸립니다.
    그만큼의 디스크와, 만들 때와 증명할 때 그만큼의 메모리가 필요합니다.
table-built = { $time } 만에 만들었습니다. 이제 twistack solve --optimal과 앱의 :prove가 이 표를 씁니다.
table-removed = 표를 지웠습니다.
table-not-there = 지울 표가 없습니다.
table-too-small = --memory가 가장 작은 표의 크기인 { $least }보다 작습니다. 250M이나 2G처럼 적어 주세요.
table-bad-size = “{ $size }”은(는) --memory에 쓸 크기가 아닙니다. 250M이나 2G처럼 적어 주세요.
table-io = { $file }: { $reason }.
table-wrong-format = { $file }은(는) 표가 아닙니다. twistack tables build로 다시 만드세요.
table-version = { $file }은(는) 다른 twistack이 만든 형식 버전 { $found }입니다. twistack tables build로 다시 만드세요.
table-truncated = { $file }이(가) 중간에 잘렸습니다. twistack tables build로 다시 만드세요.
table-damaged = { $file }이(가) 손상되었습니다. twistack tables build로 다시 만드세요.
table-allocation-failed = 표에 필요한 메모리 { $needed }를 시스템이 내주지 않습니다. twistack tables build --memory로 더 작은 표를 만들 수 있습니다.
table-low-memory = 표에 메모리 { $needed }가 필요한데 { $free }만 남았습니다. twistack tables build --memory로 더 작은 표를 만들 수 있습니다.
table-low-disk = { $file }에 디스크 { $needed }가 필요한데 { $free }만 남았습니다.
table-busy = 다른 twistack이 표를 만드는 중입니다. 끝날 때까지 기다려 주세요.
table-interrupted = 중단했습니다.
table-unchanged = { $reason } 바뀐 것은 없습니다.
state-length = 스티커가 { $expected }개가 아니라 { $found }개입니다
state-same-centres = 센터 두 개가 모두 { $letter }입니다
state-unknown-colour = “{ $letter }”: 큐브의 여섯 색에 없는 글자입니다
state-count = { $letter } 스티커가 { $count }개
state-count-more = { $before }, { $letter } 스티커가 { $count }개
state-count-and = { $before }, { $letter } 스티커가 { $count }개
state-no-such-piece = { $slot } 자리의 색 조합을 가진 조각은 없습니다
state-same-piece = { $first } 조각과 { $second } 조각의 색이 같습니다
state-twisted = 코너 하나가 돌아가 있습니다
state-net-order = 전개도를 한 줄씩 가로로 읽은 순서입니다. U R F D L B 순서로 한 면씩 적어 주세요
state-flipped = 엣지 하나가 뒤집혀 있습니다
state-swapped = 조각 두 개가 서로 바뀌어 있습니다

## Moves in words

face-u = 위
face-r = 오른쪽
face-f = 앞
face-d = 아래
face-l = 왼쪽
face-b = 뒤
direction-clockwise = 시계 방향으로
direction-half = 반 바퀴
direction-anticlockwise = 반시계 방향으로
direction-two-steps = { $way } 2/5바퀴
turn-face = { $face } 면을 { $way } 돌립니다.
turn-wide = { $face } 면과 그 안쪽 층을 함께 { $way } 돌립니다.
turn-slice = 가운데 층을 { $face }에서 보아 { $way } 돌립니다.
turn-whole = 큐브 전체를 { $face }에서 보아 { $way } 돌립니다.
move-in-short = { $name ->
        [r] 오른쪽 면 올리기
        [r-prime] 오른쪽 면 내리기
        [l] 왼쪽 면 내리기
        [l-prime] 왼쪽 면 올리기
        [u] 윗면을 왼쪽으로
        [u-prime] 윗면을 오른쪽으로
        [d] 아랫면을 오른쪽으로
        [d-prime] 아랫면을 왼쪽으로
        [y] 큐브 전체를 왼쪽으로
        [y-prime] 큐브 전체를 오른쪽으로
        [y2] 큐브 전체를 반 바퀴
        [z2] 큐브 전체를 뒤집기
        [x] 큐브 전체, 앞면을 위로
        [x-prime] 큐브 전체, 윗면을 앞으로
        [z] 큐브 전체, 윗면을 오른쪽으로
        [z-prime] 큐브 전체, 윗면을 왼쪽으로
        [u2] 윗면을 두 번
        [d2] 아랫면을 두 번
        [r2] 오른쪽 면을 두 번
        [f] 앞면을 시계 방향으로
        [f-prime] 앞면을 반시계 방향으로
        [f2] 앞면을 두 번
        [rw] 오른쪽 두 층 올리기
        [rw-prime] 오른쪽 두 층 내리기
        [m-prime] 가운데 세로 층 올리기
        [m2] 가운데 세로 층을 두 번
       *[other] {""}
    }
turn-puzzle = 퍼즐 전체를 { $place }에서 보아 { $way } 돌립니다.
turn-corner = { $place } 코너를 그 층과 함께 { $way } 돌립니다.
turn-tip = { $place } 팁만 { $way } 돌립니다.
turn-all-but-one = { $place }에서 보아 맨 뒤 층만 빼고 { $way } 돌립니다.
turn-layer = { $face }층을 { $way } { $degrees }° 돌립니다.
turn-slash = 오른쪽 절반을 뒤집습니다.
turn-clock-over = 클락을 돌려 반대쪽 면을 봅니다.
turn-dials = { $pins } 핀을 올리고 { $way } { $hours }시간 돌립니다.
turn-from-behind = 반대쪽 면에서: { $turn }

## Solves tab

guide-solves =
    끝낸 시도는 모두 저장됩니다. 정식 스크램블을 도움 없이 첫 시도에, 키를 하나씩 눌러 맞추거나 실물 큐브로 잰 기록만 통계에 들어갑니다. 나머지는 연습입니다.
    mo3은 세 번의 평균이고, ao는 가장 좋은 5%와 나쁜 5%(적어도 하나씩)를 뺀 평균입니다. ★는 최고 기록, 초록색은 예전 최고 기록, *는 메모 표시입니다.
    필터에는 2026-03 같은 날짜, ..로 이은 두 날짜, “today”, “this month”, <15 같은 기록, “case Ua”, “bests” 또는 메모의 일부를 씁니다. 그러면 통계와 차트도 표시된 솔빙만 다룹니다.
    서브 15는 15초 미만인 기록의 비율입니다. 그 기준은 :target으로 정합니다.
    리뷰는 모든 3x3 솔빙의 최단 크로스를 보여 주고, 회전이 저장된 솔빙은 단계마다 어디서 손해를 봤는지 알려 줍니다. 리컨스트럭션을 붙여 넣어 살펴볼 수도 있습니다.
mouse-solves = 마우스로 기록을 누르면 선택되고, 한 번 더 누르면 다시 재생합니다. 평균을 누르면 그 평균이 열립니다.
guide-review = 줄을 고르면 큐브가 솔브의 그 지점으로 이동합니다. 난이도는 돌리기 힘든 정도이며 U가 1입니다. 확실히 더 쉬운 회전이 있을 때만 보여 줍니다.
guide-memo-review = 스크램블의 글자를 쌍으로 보여 줍니다. 자기 암기를 입력하면 처음 틀린 글자를 찾아 줍니다. 새 사이클의 순서는 자유입니다. 글자가 다르면 :buffers, :memo-hold, :memo-letters를 설정하세요.
guide-fmc-review = 줄을 고르면 그 뒤의 큐브를 보여 줍니다. 둥근 괄호 안의 회전은 역스크램블에서 한 것입니다. 종이에 쓴 풀이는 여기에 붙여 넣어 리뷰할 수 있습니다.
guide-fmc = 한 시간 안에 짧은 풀이를 찾습니다. 시작하면 스크램블과 연습장이 나오고, 거기에 단계를 적습니다. 끝난 뒤 리뷰에서 놓친 것을 볼 수 있습니다. 종이에 푼 경우에는 :time 뒤에 풀이나 그 길이를 입력하세요.
guide-blindfold = 암기를 시작할 때 타이머를 시작하세요. 아무 키나 누르면 멈추고, Esc를 누르면 DNF로 멈춥니다. :phases 2를 쓰면 첫 키는 암기를, 둘째 키는 풀이를 끝냅니다. 리뷰는 스크램블의 글자를 보여 주고 자기 암기를 확인해 줍니다. 스마트 큐브(:connect)를 쓰면 DNF의 원인도 알려 줍니다.
guide-multi-blind = :cubes로 큐브 수를 고르고, ↑와 ↓로 각 스크램블을 보세요. 제한 시간은 큐브당 10분, 최대 한 시간입니다. 끝나면 맞춘 개수를 입력하세요. 점수는 맞춘 개수에서 못 맞춘 개수를 뺀 값입니다. 리뷰에서 각 큐브의 글자를 볼 수 있습니다.
guide-trainer = 새 케이스는 알아보기, 회전 따라 하기, 도움을 줄여 하기의 세 단계로 배웁니다. 그 뒤에는 시간을 재며 시험하고, 며칠에 걸쳐 다시 나옵니다. 케이스를 맞추기만 하면 어떤 회전이든 인정됩니다.
guide-find = 이 케이스를 푸는 공식을 돌리기 쉬운 순서로 보여 줍니다. 그림은 고른 공식을 시작하는 방향입니다. 다른 층으로 찾으려면 :find RUD처럼 입력하세요.
no-solves-yet = 아직 기록이 없습니다. 큐브 탭이나 타이머 탭에서 스크램블을 풀거나, “twistack import FILE”로 csTimer 기록을 가져오세요.
loading = 불러오는 중…
session-number = 세션 { $place }/{ $count }
stats = 통계
stats-current = 현재
stats-best = 최고
stats-heading = 세션 | 횟수 | DNF | 최고 | 평균 | ao5 | ao12 | ao100 | 최고 ao5 | 최고 ao12 | 최고 ao100
result = 결과
single = 싱글
mean = 평균
replay = 다시 보기
chart-trend = 추이
chart-histogram = 분포
chart-splits = 구간
chart-shares = 비중
chart-trend-title = 추이
chart-histogram-title = 분포
chart-splits-title = 구간 기록
chart-shares-title = 단계별 비중
trend-legend = 선: { $count }회 이동 평균 · ● 최고
too-few-to-chart = 통계에 들어가는 기록이 두 개는 있어야 합니다.
no-splits = 구간 기록은 회전이 저장된 3x3 CFOP·루 솔빙에만 있습니다.
splits-heading = 시간  회전   TPS   멈춤
shares-note = 기록 { $count }개 기준
split-cross = 크로스
split-xcross-ending = 크로스
split-pair = 페어 { $number }
split-block = 블록 { $number }
practice = 연습: { $why }
practice-mark = 연습
unranked-mark = 순위 제외
unranked-other-event = 순위 제외: 시간 기록이 아님
unranked-no-moves = 순위 제외: :edit 28처럼 회전 수를 입력하세요
unranked-no-cubes = 순위 제외: :edit 3/5처럼 큐브 수를 입력하세요
unranked-over-limit = 순위 제외: 제한 시간 초과
practice-helped = 도움을 받음
practice-scramble = 짧거나 직접 정했거나 해 본 스크램블
practice-typed = 프롬프트에 입력함
practice-resumed = 중간에 멈췄다 이어 함
practice-imported = 연습으로 가져옴
stored-as-practice = 연습으로 저장했습니다: { $reason }
new-best = ★ 최고 기록! { $bests }
resume-prompt = 하던 솔빙이 남아 있습니다. { $key } 키로 이어서 합니다.
nothing-to-resume = 지금 이어서 할 솔빙이 없습니다.
no-solve = 선택된 기록이 없습니다.
edit-needs-view = :{ $name } 명령은 화면의 기록을 고칩니다. 타이머 탭이나 기록 탭에서 쓰세요.
score-is-dnf = 맞춘 큐브 수 때문에 페널티와 상관없이 DNF입니다.
moves-take-no-plus-two = 최소 회전 기록에는 +2가 없습니다.
dns-has-no-time = DNS에는 시간이 없습니다. :edit 12.34처럼 시간을 입력하세요.
dnf-has-no-time = 이 DNF에는 시간이 없습니다. :edit 12.34처럼 시간을 입력하세요.
no-session = 아직 세션이 없습니다. :session 이름 으로 만드세요.
no-moves-recorded = 이 기록에는 회전이 저장되어 있지 않습니다.
cannot-retry = twistack에 있는 퍼즐의 스크램블이 아닙니다.
close-replay-first = 먼저 다시 보기를 닫아 주세요.
nothing-to-restore = 이 세션에서 지운 기록이 없습니다.
edit-restored = 되살림
edit-undone = 되돌림: { $what }
edit-redone = 다시 실행: { $what }
edit-made = { $what }. { $undo } 키로 되돌립니다.
edit-corrected = { $solve } → { $result }
solve-in-session = “{ $name }”의 { $result }
edit-renamed = “{ $name }” 이름을 “{ $new }”(으)로 바꿈
edit-merged = “{ $name }” 세션을 “{ $into }”에 합침
edit-session-deleted = “{ $name }” 세션 삭제(기록 { $count }개)
edit-session-restored = “{ $name }” 세션 되살림(기록 { $count }개)
edit-moved = 기록 { $count }개를 “{ $from }”에서 “{ $name }”에 옮김
edit-solve-moved = { $solve }: “{ $name }”에 옮김
same-session = 지금 보고 있는 세션입니다.
session-other-event = “{ $name }” 세션은 종목이 다릅니다: { $event }
copied = 복사했습니다 (터미널이 허용하는 경우)
name-taken = 다른 세션이 쓰지 않는 이름을 적어 주세요.
active-session = 타이머 탭의 새 { $kind } 기록은 “{ $name }”에 쌓입니다.
active-session-virtual = 큐브 탭의 새 { $kind } 기록은 “{ $name }”에 쌓입니다.
sessions-title = 세션
merge-title = 합칠 세션
move-title = 옮길 세션
at-best = 최고 { $window }입니다.
too-few-for = 여기에는 { $window } 기록이 없습니다.
bad-date = 날짜는 2025, 2025-03, 2025-03-14처럼, 기간은 둘 사이에 ..을 넣어 쓰세요.
listed-of = { $count }개 중 { $listed }개
chart-days = 날짜별
chart-bests = 최고 기록
chart-days-title = 날짜별 기록 수
chart-bests-title = 최고 기록의 역사
no-dates = 날짜가 있는 기록이 없습니다.
no-averages = 멀티 블라인드에는 평균이 없습니다.
phases-title = 구간
phase-number = 구간 { $number }
phase-memo = 암기
phase-execution = 실행

## Stored data

unsaved = 저장 안 됨
not-saved = 아직 저장하지 못해 계속 다시 시도합니다: { $reason }
save-recovered = 이제 모두 저장했습니다.
store-damaged = { $line }행부터 손상된 { $count }줄은 그대로 두었습니다
store-newer = 더 새로운 twistack이 쓴 파일이라 고치지 않습니다
store-replaced = solves.jsonl이 바뀌었거나 지워져서 빠진 기록을 다시 씁니다.
store-locked = 다른 프로그램이 solves.jsonl을 잠그고 있습니다
rescued-to-file = 일부 기록을 저장하지 못했습니다. { $file }에 두었으며 다음 실행 때 가져옵니다. 컴퓨터를 다시 시작하기 전에 이 파일을 다른 곳에 복사해 두세요.
rescued-to-screen = 위 기록을 저장하지 못했습니다. 파일에 복사해 두었다가 import 하세요.
rescue-imported = { $count ->
    [0] 지난번에 저장하지 못한 변경 사항을 저장했습니다.
   *[other] 지난번에 저장하지 못한 기록 { $count }개를 저장했습니다.
    }
rescue-pending = 저장하지 못한 기록이 아직 { $file }에 있습니다
imported = 기록 { $added }개를 추가했습니다. { $known }개는 이미 있습니다.
no-such-session = “{ $name }” 세션은 없습니다.
import-rejected = { $file }: { $reason }. 아무것도 가져오지 않았습니다.
import-too-large = { $file } 파일이 한도인 256 MiB보다 큽니다.
import-unknown = csTimer 등 알려진 타이머의 파일도, 기록 목록도 아닙니다
import-invalid-json = { $line }행 { $column }열에서 JSON이 깨져 있습니다
import-invalid-solve = { $session }의 { $solve }번째 기록을 읽을 수 없습니다
import-invalid-session = “{ $session }” 부분을 읽을 수 없습니다
import-invalid-cell = { $line }행: { $column } 값 “{ $found }”을(를) 읽을 수 없습니다
import-invalid-row = { $line }행이 잘렸거나 깨져 있습니다
import-ambiguous-date = { $line }행: “{ $found }”의 월과 일을 구분할 수 없습니다. 날짜를 YYYY-MM-DD로 저장해 주세요
import-rounded-times = 스프레드시트가 1분 넘는 기록을 0.1초 단위로 반올림하고 시간 자리는 버렸습니다. 타이머의 원래 파일에는 온전히 들어 있습니다
import-ambiguous-unit = { $line }행: “{ $found }”의 단위를 알 수 없습니다. 12.34나 1:02.34처럼 적어 주세요
import-ambiguous-penalty = { $line }행: 페널티가 시간과 떨어져 있습니다. 페널티를 더한 14.34+나 DNF(12.34)처럼 적어 주세요
import-ambiguous-plus-two = { $line }번째 줄의 “{ $column }” 열에 +2가 있는데, 시간에 포함되었는지 알 수 없습니다. 포함되지 않았으면 시간 열의 이름을 “Raw time”으로, 포함되었으면 “Final time”으로 바꾸세요
import-unread-column = “{ $column }” 열에 페널티, 퍼즐 또는 세션이 들어 있을 수 있습니다. 열 이름을 Penalty, Puzzle, Session 중 하나로 바꾸거나 열을 지우세요
import-two-times = 기록이 “{ $first }” 열에 있는지 “{ $second }” 열에 있는지 알 수 없습니다. Time 열 하나에 적고 다른 열은 지워 주세요
import-blank-puzzle = { $line }행에는 위의 행들과 달리 종목이 없습니다. 모든 행에 적어 주세요
import-no-time-column = 이 표에는 Time 열이 없습니다. 한 행에 기록 하나씩, 결과는 Time 열에, 종목은 Puzzle 열에 적어 주세요
import-no-scrambles = “{ $session }”에는 퍼즐 이름도 스크램블도 없습니다. --event 333처럼 종목을 지정하세요
import-no-common-puzzle = “{ $session }”의 스크램블로는 퍼즐을 하나로 정할 수 없습니다. --event 333처럼 종목을 지정하거나 Puzzle 열을 추가하세요
import-ambiguous-puzzle = “{ $session }”의 스크램블은 여러 퍼즐에 맞습니다. 다음 중 하나를 추가하세요: { $flags }
import-too-many-sessions = 세션이 한도인 { $limit }개보다 많습니다
import-event-unused = 파일에 퍼즐이 적혀 있어서 --event는 쓰지 않았습니다
import-newer = { $line }행은 더 새로운 twistack이 썼습니다
import-encoding = UTF-8이 아니어서 { $name }(으)로 읽었습니다
import-utf16-without-bom = BOM이 없는 UTF-16 파일로 보입니다. UTF-8로 저장해 주세요
import-bad-bytes = { $line }행부터 글자가 아닌 바이트 { $count }개를 �로 바꿨습니다
import-lone-surrogates = 반만 남은 글자 { $count }개를 �로 바꿨습니다
import-skipped-line = { $line }행은 읽을 수 없어 건너뛰었습니다: “{ $found }”
import-ignored-columns = 읽지 않은 열: { $names }
import-rounded-dates = 스프레드시트가 날짜를 반올림해서 몇 시간씩 틀릴 수 있습니다
import-no-penalties = CubeTime의 CSV에는 페널티가 없습니다. JSON으로 내보내면 함께 들어옵니다
import-report-counts = { $added }개 추가, { $known }개는 이미 있음
new-session = 새 세션
import-report-elsewhere = 그중 { $count }개는 다른 세션에 그대로 둠
import-report-other-name = 파일에서는 “{ $name }”
import-report-renamed = 이전 이름은 “{ $name }”
import-report-deleted = 그중 { $count }개는 지운 기록
import-report-deleted-there = 그중 { $count }개는 파일에서 세션이 삭제되어 함께 삭제함(:session으로 연 뒤에도 없으면 :restore)
import-report-gained-details = { $count }개에 수순이나 구간을 보탬
import-report-kept = { $ours } 유지, 파일에는 { $theirs }
no-penalty = 페널티 없음
no-comment = 메모 없음
marked-deleted = 삭제됨
import-report-is-listed = 목록에 있음
import-report-empty = 빈 세션 { $count }개는 건너뛰었습니다.
import-report-stray-edits = 여기에 없는 기록을 고친 내용 { $count }개는 건너뛰었습니다.
import-report-training = 트레이너 기록 { $count }개를 추가했습니다.
import-report-session-changes = 세션 변경 { $count }개(이동, 합치기, 삭제, 재는 방식)를 가져왔습니다.
import-report-unfinished = 끝내지 못한 솔빙이 큐브 탭에 남아 있습니다.
export-not-for-cstimer = csTimer는 Session과 Puzzle 열을 시간에 더해 버립니다. csTimer에 넣으려면 --format을 빼거나 --format cstimer-csv를 쓰세요.
export-without-practice = 연습 기록은 뺐습니다. 필요하면 --session “{ $name }”을(를) 쓰세요.
export-as-one-session = csTimer는 이 세션 { $count }개를 하나로 읽습니다. 나누려면 --session을 쓰거나 --format을 빼세요.

## Coach

coach = 코치
coach-not-for-puzzle = 코치는 { $puzzle } 해법을 가르치지 않습니다. { $hint } 키는 다음 회전을, :solve는 풀이 전체를 보여 줍니다.
method-not-for-puzzle = { $method } 해법은 { $puzzle }에 쓸 수 없습니다.
coach-stage-title = { $number }/{ $count } · { $stage }
coach-goal = 목표
coach-after-enter = Enter, { $key }
coach-from-above = 위에서 본 내 위층
coach-begin = { $key } 키로 시작합니다. 보이는 회전을 입력하거나, { $play } 키로 대신 돌리세요.
coach-all-sides = 여섯 면 전체
coach-legend-place = 제자리
coach-legend-grey = 무시
coach-pair = { $piece } 페어
coach-come-apart = 맞춰 둔 부분이 흐트러졌습니다.
coach-wrong-move = 그 회전이 아닙니다.
coach-slip = { $wanted } 대신 { $made } 회전을 했습니다.
coach-other-moves = 규칙과 다른 회전이었습니다.
coach-nothing-broken = 망가진 곳은 없으니 여기서 이어 갑니다.
coach-lost-petal = 꽃잎 하나가 빠졌습니다. { $undo } 키로 되돌릴 수 있습니다.
coach-finished-corner = 마지막으로 맞춘 코너는 { $piece }이고, { $slot }에 있습니다.
coach-goes-on = 코치가 지금 큐브에서 이어 갑니다. 앞 단계로 돌아갈 수도 있습니다.
coach-rotated = 공식 도중에 큐브 전체를 돌렸습니다.
coach-or-menu = 다른 수업을 고르려면 { $key } 키를 누르세요.
coach-matching-edges = 맞는 엣지 둘
menu-begun = 하는 중
notation-suffixes = R'는 R의 반대로, R2는 두 번 돌립니다.
coach-unfinished = 공식을 하던 중입니다. 끝까지 하세요:
coach-wanted-moves = 규칙
coach-made-moves = 내 회전
coach-go-back = { $back } 키를 누르면 그 직전으로 돌아갑니다.
coach-turn-back = 직접 되돌리려면:
coach-went-back = 되돌렸습니다. 이어서 하세요: { $moves }
coach-your-turn-helped = 직접 해 보세요. { $sheet } 키는 규칙 요약, { $hint } 키는 다음 힌트입니다.
coach-go-on = { $key } 키로 계속합니다.
coach-repeat = { $count }번 중 { $number }번째
coach-after-this = 이 규칙의 전과 후
step-orient-2x2 = { $base } 스티커가 아래를 보게 큐브 전체를 돌립니다. 그 코너와, 그 옆에 색이 맞게 붙은 코너는 맞춘 것입니다
step-set-up = 준비합니다
wrong-letter-key = 방금은 { $made }였습니다. 글자 키는 Shift가 반대 방향이므로 { $turn } 회전은 { $key } 키입니다.
sheet-mirror = 왼쪽이면 좌우를 모두 바꿉니다: { $moves }.
sheet-last-resort = 다른 규칙이 맞지 않을 때만 씁니다.
coach-needs-scramble = 먼저 큐브를 섞어 주세요.
coach-not-blindfolded = 코치는 스티커를 가리키며 알려 주므로 블라인드에서는 부를 수 없습니다.
coach-own-way = 맞춘 부분이 잠시 흐트러졌습니다. 내 방법대로라면 계속하세요.
mistake = { $kind ->
        [reversed] { $wanted } 대신 반대 방향인 { $made } 회전을 했습니다.
        [doubled] { $wanted } 회전을 두 번 했습니다. 한 번만 해야 합니다.
        [halved] { $wanted } 회전을 절반만 했습니다.
        [left-out] { $wanted } 회전을 빠뜨렸습니다.
        [mirror] 좌우가 바뀐, 반대쪽 손의 공식을 했습니다.
        [rotation-for-turn] 큐브 전체를 돌렸습니다({ $made }). 한 층만 돌리세요({ $wanted }).
        [turn-for-rotation] 한 층만 돌렸습니다({ $made }). 큐브 전체를 돌리세요({ $wanted }).
        [wrong-move] { $wanted } 대신 { $made } 회전을 했습니다.
       *[wrong-hold] 회전은 맞지만, 큐브를 잡은 방향이나 맞춰 놓은 위치가 틀렸습니다.
    }
coach-your-turn = 직접 해 보세요. { $sheet } 키는 규칙 요약입니다. { $hint } 키는 힌트지만, 쓰면 혼자 한 것으로 치지 않습니다.
coach-which-moves = 그렇게 될 때까지 { $turn } 또는 { $other } 회전을 입력하세요. { $hint } 키는 정답을 보여 줍니다.
coach-stage-alone = 힌트 없이 이 단계를 해냈습니다!
coach-compare = 손에 든 큐브도 이 모양인가요? 같으면 { $yes }, 다르면 { $no } 키를 누르세요.
coach-now-try = { $key } 키를 누르면 새 큐브로, 설명만 보며 직접 해 봅니다.
coach-now-alone = { $key } 키를 누르면 새 큐브로 힌트 없이 해 봅니다.
coach-now-next = { $key } 키를 누르면 다음 과정으로 갑니다.
coach-next-stage = 다음은 { $number }단계, { $stage }입니다.
coach-lucky = 운 좋게 여러 단계가 한꺼번에 맞춰졌습니다.
turn-back-on-yours = 손에 든 큐브도 되돌리세요: { $moves }
orientation = 앞은 { $front }, 위는 { $top }
orientation-by-corner = 위 앞 오른쪽 코너의 앞은 { $front }, 위는 { $top }, 오른쪽은 { $right }입니다.
piece-at = { $piece }는 안 보이는 { $slot } 자리에 있습니다.
piece-name = { $piece } { $stickers ->
        [1] 센터
        [2] 엣지
       *[3] 코너
    }
coach-done = 축하합니다! 큐브를 맞췄습니다.
coach-is-hinting = 코치가 이미 다음 수를 보여 주고 있습니다. { $key } 키로 재생합니다.
coach-stage-done = 이 단계를 마쳤습니다. 잘했어요!
coach-dismissed = 코치를 껐습니다. { $key } 키로 다시 켭니다.
colour-w = 흰색
colour-y = 노란색
colour-g = 초록색
colour-b = 파란색
colour-r = 빨간색
colour-o = 주황색
stage-name = { $stage ->
        [daisy] 데이지
        [cross] 크로스
        [corners] 아래층 코너
        [middle] 가운데 층
        [top-cross] 윗면 크로스
        [top-edges] 위층 엣지
        [top-corners] 위층 코너
        [twist] 코너 돌리기
        [direct-cross] 바로 크로스
        [pairs] 페어
        [oll-edges] OLL 엣지
        [oll-corners] OLL 코너
        [pll-corners] PLL 코너
        [pll-edges] PLL 엣지
        [oll] OLL
        [pll] PLL
        [pocket-layer] 아래층
        [pocket-corners] 위층 코너
        [pocket-twist] 코너 돌리기
       *[short] 짧은 풀이
    }
stage-goal = { $stage ->
        [daisy] 윗면의 { $top } 센터 둘레에 { $base } 엣지 네 개를 꽃잎처럼 모읍니다.
        [cross] 꽃잎을 내려 옆면 센터와 맞는 { $base } 크로스를 만듭니다.
        [corners] { $base } 코너 네 개로 아래층을 완성합니다.
        [middle] 가운데 층 엣지를 자기 색의 센터들 사이에 넣습니다.
        [top-cross] 윗면에 { $top } 크로스를 만듭니다. 코너와 옆면은 무시하세요.
        [top-edges] 위층 엣지를 그 아래 센터와 맞춥니다.
        [top-corners] 틀어져 있어도 좋으니 코너를 제 색의 센터들 사이에 둡니다.
        [twist] 마지막 코너들을 돌리면 완성입니다.
        [direct-cross] 데이지 없이, 옆면 센터와 맞는 { $base } 크로스를 바로 아랫면에 만듭니다.
        [pairs] { $base } 코너와 짝 엣지를 붙여 슬롯(두 센터 사이의 자리)에 함께 넣습니다.
        [oll-edges] OLL은 윗면을 { $top }으로 채웁니다. 먼저 엣지만 보고 크로스를 만듭니다.
        [oll-corners] OLL의 두 번째는 코너입니다. 네 코너의 { $top }이 모두 위를 보게 합니다.
        [pll-corners] PLL은 위층 조각을 제자리로 옮깁니다. 먼저 옆면마다 두 코너의 색을 맞춥니다.
        [pll-edges] PLL의 두 번째는 엣지입니다. 엣지를 옮기면 완성입니다.
        [oll] 윗면을 { $top }으로 채웁니다.
        [pocket-layer] { $base }이 아래를 보고 옆 색이 서로 맞는 코너 네 개를 모읍니다.
        [pocket-corners] 틀어져 있어도 좋으니, 위층 코너를 옆 색이 같은 아래 코너 위에 둡니다.
        [pocket-twist] 마지막 코너들을 돌리면 완성입니다.
       *[other] 큐브를 완성합니다.
    }
stage-introduction = { $stage ->
        [daisy] { $top } 센터가 위로 가게 잡습니다. { $base } 엣지 네 개를 { $base }이 위를 보게 그 옆으로 올려, 데이지 꽃잎처럼 만듭니다. 다른 색은 아직 상관없습니다.
        [cross] 꽃잎마다 옆 색이 있습니다. 그 색을 센터와 맞춘 뒤 꽃잎을 아래로 내립니다. 넷을 내리면 아랫면에 { $base } 크로스가 생깁니다.
        [corners] 첫 공식(정해진 회전 묶음)을 씁니다. 오른손 공식 R U R' U'입니다. { $base } 코너를 제자리 위에 두고, 들어갈 때까지 반복합니다.
        [middle] { $top }이 없는 엣지는 가운데 층에 들어갑니다. 오른손 공식과 그 거울인 왼손 공식 L' U' L U를 씁니다. 앞의 공식이 코너를 꺼내고, 뒤의 공식이 엣지와 함께 도로 넣습니다.
        [top-cross] 위층 엣지 넷만 봅니다. { $top }이 위인 것들이 점, ㄱ자, 일자 중 하나입니다. F와 F' 사이에 오른손 공식을 끼운 샌드위치가 다음 모양으로, 일자는 크로스로 바꿉니다.
        [top-edges] 이제 크로스의 엣지를 그 아래 센터와 맞춥니다. 물고기 공식은 크로스를 지키면서 엣지 둘을 바꿉니다.
        [top-corners] 둘레 센터들의 색을 가진 코너는 틀어져 있어도 제자리입니다. 시소 공식은 앞 오른쪽 코너를 두고 나머지 셋을 돌려 바꿉니다.
        [twist] 큐브를 뒤집고 오른손 공식으로 코너를 하나씩 돌립니다. 큐브가 망가져 보여도 계속하세요. 코너 사이에 아랫면만 돌리면 마지막 코너와 함께 모두 돌아옵니다.
        [direct-cross] 데이지는 회전이 많이 듭니다. { $base }을 아래에 둔 채 { $base } 엣지를 바로 제자리로 보냅니다. 익숙해지면 시작 전에 두 개쯤 미리 계획하세요.
        [pairs] F2L은 두 층을 함께 맞춥니다. 페어는 { $base } 코너와, 그 나머지 두 색을 가진 엣지입니다. 슬롯은 그 두 센터 사이입니다. 요령은 넷입니다. 갇힌 조각 꺼내기, 하나를 숨기고 다른 것 옮기기, 붙이기, 넣기.
        [oll-edges] OLL은 윗면을 { $top }으로 채우고, 2룩 OLL은 그것을 두 번에 합니다. 먼저 엣지를 봅니다. 윗면 크로스와 같고, ㄱ자를 한 번에 푸는 공식 하나가 새롭습니다.
        [oll-corners] 두 번째는 코너를 봅니다. { $top }이 위인 코너를 세고, 나머지가 어디를 보는지 확인합니다. 일곱 케이스마다 공식이 있고, 트레이너가 외우는 것을 돕습니다.
        [pll-corners] PLL은 위층 조각을 제자리로 옮기고, 2룩 PLL은 그것을 두 번에 합니다. 먼저 코너를 봅니다. 옆면에서 헤드라이트(색이 같은 코너 둘)를 찾으세요.
        [pll-edges] 두 번째는 엣지를 봅니다. 엣지의 자리는 코너가 그 색인 면입니다. 케이스는 넷입니다. M은 L과 R 사이의 층을 돌립니다.
        [pocket-layer] 2x2에는 코너뿐이므로 { $base }이 아래를 보는 코너 하나를 맞춘 것으로 칩니다. 오른손 공식 R U R' U'로 그 오른쪽에 하나씩 붙입니다. R은 오른쪽 면, U는 윗면을 시계 방향으로, '는 반대로 돌립니다.
        [pocket-corners] 아래 코너의 옆 색 둘을 가진 위층 코너는 틀어져 있어도 제자리입니다. 시소 공식은 앞 오른쪽 코너를 두고 나머지 셋을 돌려 바꿉니다.
       *[other] {""}
    }
stage-progress = { $stage ->
        [daisy] 꽃잎
        [cross] 엣지
        [middle] 엣지
        [top-cross] 엣지
        [top-edges] 엣지
        [direct-cross] 엣지
        [oll-edges] 엣지
        [pll-edges] 엣지
        [pairs] 페어
        [pll-corners] 옆면
       *[other] 코너
    }
step-orient = { $base } 센터가 아래로 가게 큐브 전체를 돌립니다
step-align = 옆면과 맞을 때까지 윗면을 돌립니다
step-whole-cross = 가장 짧은 { $base } 크로스입니다
step-pair = { $piece } 페어
step-case = { $case } 케이스입니다
step-short = 컴퓨터의 풀이입니다. 화면과 같은 방향으로 큐브를 잡고 계세요
algorithm-name = { $name ->
        [righty] 오른손
        [lefty] 왼손
        [sandwich] 샌드위치
        [fish] 물고기
        [seesaw] 시소
        [hook] ㄱ자
        [sune] 수네
        [antisune] 안티수네
        [h] H
        [pi] 파이
        [headlights] 헤드라이트
        [t] T
        [bowtie] 나비넥타이
        [t-perm] T 펌
        [y-perm] Y 펌
        [ua-perm] Ua 펌
        [ub-perm] Ub 펌
        [h-perm] H 펌
       *[z-perm] Z 펌
    }
rule-when = { $rule ->
        [middle-petal] { $base } 엣지가 가운데 층에 있습니다.
        [bottom-petal] 엣지의 { $base }이 아래를 봅니다.
        [side-petal] 위층이나 아래층 엣지의 { $base }이 옆을 봅니다.
        [petal-down] 윗면에 꽃잎이 남아 있습니다.
        [corner-in] { $base } 코너가 위층에 있습니다.
        [corner-out] 위층에 { $base } 코너가 없고, 아래층에 틀린 코너가 있습니다.
        [edge-in] { $top }이 없는 위층 엣지는 가운데 층으로 갑니다. 옆 색의 센터에서 보면 { $side }으로 들어갑니다.
        [edge-out] 위층 엣지에 모두 { $top }이 있고, 가운데 층에 틀린 엣지가 있습니다.
        [line] 윗면의 { $top } 엣지 둘이 일자입니다.
        [hook] 윗면의 { $top } 엣지 둘이 ㄱ자입니다. 이것을 일자로 바꿉니다.
        [dot] 윗면에 { $top } 엣지가 없습니다. 먼저 ㄱ자를 만듭니다.
        [neighbours] 이웃한 위층 엣지 둘을 센터와 맞출 수 있습니다.
        [opposites] 마주 보는 위층 엣지 둘을 센터와 맞출 수 있습니다.
        [edges-match] 위층 엣지 넷을 모두 센터와 맞출 수 있습니다.
        [one-corner] 틀어져 있더라도 제자리인 위층 코너가 하나뿐입니다.
        [no-corner] 제자리인 위층 코너가 없습니다.
        [turn-over] 코너가 모두 제자리이고, 틀어진 것만 남았습니다.
        [twist-corner] { $top }이 아래를 보지 않는 코너가 있습니다. 나머지는 마지막 코너를 마칠 때까지 섞여 보입니다.
        [last-turn] 아랫면이 모두 { $top }입니다.
        [next-corner] 맞춘 코너들의 오른쪽에 올 { $base } 코너가 위층에 있습니다.
        [next-corner-out] 그다음 코너가 아래층에 틀리게 놓여 있습니다.
        [one-corner-fits] 옆 색이 같은 아래 코너 위에 둘 수 있는 위층 코너가 한 번에 하나뿐일 때가 있습니다.
        [two-corners-fit] 윗면을 어떻게 돌려도 제자리인 코너가 둘이거나 없습니다.
        [corners-fit] 위층 코너 넷을 모두 제자리에 둘 수 있습니다.
        [cross-from-top] 위층 엣지의 { $base }이 위를 봅니다.
        [cross-flipped] 위층 엣지의 { $base }이 옆을 봅니다.
        [cross-from-middle] 가운데 층 { $base } 엣지의 다른 색이 그 색 센터에 붙어 있습니다.
        [cross-middle-out] 가운데 층 { $base } 엣지가 옆 센터와 맞지 않습니다.
        [cross-bottom-out] 아래층에 틀린 { $base } 엣지가 있습니다.
        [joined-pair] 코너와 엣지가 위층에서 두 색 모두 맞게 붙어 있습니다.
        [ready-pair] 코너와 엣지가 위층에 떨어져 있고 위 색이 다릅니다. 엣지는 코너의 옆 스티커 중 { $base }이 아닌 것의 맞은편에 있습니다.
        [same-colours] 코너와 엣지가 위층에 떨어져 있고 위 색이 같습니다.
        [other-colours] 코너와 엣지가 위층에 떨어져 있고 위 색이 다릅니다. 엣지는 코너의 { $base } 스티커 맞은편에 있습니다.
        [corner-faces-up] 코너와 엣지가 위층에 떨어져 있고 { $base }이 위를 봅니다.
        [touching] 코너와 엣지가 위층에서 붙어 있지만 색이 맞지 않습니다.
        [in-slot] 코너나 엣지가 슬롯에 갇혀 있습니다.
        [direct-hook] 윗면의 { $top } 엣지 둘이 ㄱ자입니다.
        [sune] 코너 하나만 { $top }이 위입니다. 그 코너를 앞 왼쪽에 두면 앞 오른쪽 코너의 { $top }이 정면을 봅니다.
        [antisune] 코너 하나만 { $top }이 위입니다. 그 코너를 뒤 오른쪽에 두면 앞 왼쪽 코너의 { $top }이 정면을 봅니다.
        [h] { $top }이 위인 코너가 없고, 두 옆면에 둘씩 보입니다.
        [pi] { $top }이 위인 코너가 없고, 한 옆면에만 둘이 보입니다.
        [headlights] 코너 둘의 { $top }이 위이고, 나머지 둘은 같은 옆면에 보입니다.
        [t] 코너 둘의 { $top }이 위이고, 나머지 둘은 반대쪽 옆면에 보입니다.
        [bowtie] 대각선의 코너 둘만 { $top }이 위입니다.
        [t-perm] 한 옆면에만 헤드라이트(색이 같은 위층 코너 둘)가 있습니다.
        [y-perm] 위층 코너 둘의 색이 같은 옆면이 없습니다.
        [ua-perm] 위층의 한 옆면이 한 색입니다. 그 면을 뒤에 두면 앞 엣지의 자리가 오른쪽입니다.
        [ub-perm] 위층의 한 옆면이 한 색입니다. 그 면을 뒤에 두면 앞 엣지의 자리가 왼쪽입니다.
        [h-perm] 위층 엣지의 자리가 모두 맞은편입니다.
        [z-perm] 위층 엣지의 자리가 모두 옆 면입니다.
       *[auf] 위층의 옆면이 저마다 한 색입니다.
    }
instruction = { $name ->
        [face-base-sticker] 조각이 { $side }에서 { $base }을 정면에 보이게 큐브 전체를 돌립니다
        [hold-in-front] 엣지가 앞에 오게 큐브 전체를 돌립니다
        [hold-at-front-right] 그 조각이 앞 오른쪽에 오게 큐브 전체를 돌립니다
        [hold-place] 자리는 그 색 센터들 사이입니다. 그 자리가 앞 오른쪽에 오게 큐브 전체를 돌립니다
        [face-edge] 엣지가 정면에 오게 큐브 전체를 돌립니다. 엣지의 위 색은 { $side } 센터의 색입니다
        [hold-neighbours] 그 둘이 뒤와 오른쪽에 오게 큐브 전체를 돌립니다
        [hold-opposites] 그 둘이 앞과 뒤에 오게 큐브 전체를 돌립니다
        [hold-placed-corner] 그 코너가 앞 오른쪽에 오게 큐브 전체를 돌립니다
        [hold-finished-corner] 맞춘 코너들이 앞 왼쪽에서 끝나게 큐브 전체를 돌립니다. 다음 코너에는 거기서 정면을 보는 색이 있습니다
        [face-matched-sticker] 그 센터가 정면에, 엣지가 { $side }에 오게 큐브 전체를 돌립니다
        [hold-base-sideways] 코너가 앞에서 { $base }을 { $side }으로 향하게 큐브 전체를 돌립니다
        [hold-edge-at-side] 엣지가 { $side }에, 그 슬롯이 앞에 오게 큐브 전체를 돌립니다
        [hold-edge-in-front] 엣지가 앞에, 코너가 그 { $side }에 오게 큐브 전체를 돌립니다
        [hold-slot] 갇힌 조각이 앞 오른쪽에 오게 큐브 전체를 돌립니다. 둘 다 갇혔으면 코너부터 합니다
        [face-top-colour] 엣지의 위 색과 같은 센터가 정면에 오게 큐브 전체를 돌립니다
        [clear-side] { $side }에 꽃잎이 없게 윗면을 돌립니다
        [clear-front] 앞에 꽃잎이 없게 윗면을 돌립니다
        [match-centre] 엣지의 옆 색이 같은 색 센터 위에 오게 윗면을 돌립니다
        [corner-above] 코너가 자기 자리 위, 앞 오른쪽에 오게 윗면을 돌립니다
        [corner-above-slot] 코너가 자기 슬롯 위에 오게 윗면을 돌립니다
        [edge-away] 엣지가 자기 자리의 반대인 { $away }에 오게 윗면을 돌립니다
        [edge-to-right] 엣지가 오른쪽에 오게 윗면을 돌립니다
        [edge-to-back] 엣지가 뒤에 오게 윗면을 돌립니다
        [edge-to-front] 엣지가 앞에 오게 윗면을 돌립니다
        [corner-to-back] 코너가 엣지 위, 뒤 { $side }에 오게 윗면을 돌립니다
        [other-to-left] 다른 조각이 위층에 있으면 왼쪽(코너는 앞 왼쪽)에 오게 윗면을 돌립니다
        [line-across] 일자가 가로로 놓이게 윗면을 돌립니다
        [hook-at-back-left] 그 둘이 뒤와 왼쪽에 오게 윗면을 돌립니다
        [match-two] 엣지 둘이 센터와 맞게 윗면을 돌립니다
        [match-all] 엣지 넷이 모두 센터와 맞게 윗면을 돌립니다
        [place-one] 코너 하나만 제자리에 오게 윗면을 돌립니다
        [place-all] 코너 넷이 모두 제자리에 오게 윗면을 돌립니다
        [sune] 그 코너가 앞 왼쪽에 오게 윗면을 돌립니다
        [antisune] 그 코너가 뒤 오른쪽에 오게 윗면을 돌립니다
        [h] { $top } 스티커 둘이 정면을 보게 윗면을 돌립니다
        [pi] { $top } 스티커 둘이 왼쪽을 보게 윗면을 돌립니다
        [headlights] { $top } 스티커 둘이 정면을 보게 윗면을 돌립니다
        [t] 앞 왼쪽 코너의 { $top }이 정면을 보게 윗면을 돌립니다
        [bowtie] 앞 오른쪽 코너의 { $top }이 정면을 보게 윗면을 돌립니다
        [t-perm] 헤드라이트가 왼쪽에 오게 윗면을 돌립니다
        [ua-perm] 그 면이 뒤에 오게 윗면을 돌립니다
        [ub-perm] 그 면이 뒤에 오게 윗면을 돌립니다
        [z-perm] 앞 엣지의 자리가 왼쪽이 되게 윗면을 돌립니다
        [bring-corner] 큐브 전체가 아니라 아랫면만 돌려, 그 코너를 앞 오른쪽에 둡니다
        [finish-bottom] 아랫면을 돌려 마칩니다
        [finish-top] 윗면을 돌려 마칩니다
        [lift-petal] { $side } 면을 올려 꽃잎으로 만듭니다
        [bottom-to-top] 앞면을 두 번 돌려 위로 올립니다
        [to-middle] 앞면을 한 번 돌려 가운데 층으로 보냅니다
        [top-to-bottom] 앞면을 두 번 돌려 아래로 내립니다
        [flip-down] 오른쪽 면으로 내려 크로스에 넣고, 그 면을 되돌립니다
        [front-down] 앞면을 돌려 아래로 내립니다
        [lift-edge] 위층으로 올리고, 그 면을 되돌립니다
        [face-slot] { $side } 면이 정면에 오게 큐브 전체를 돌립니다
        [upside-down] { $top } 층이 아래로 가게 큐브를 뒤집습니다
        [insert] 넣기: 페어를 비키고, 슬롯을 올리고, 페어를 데려와 내립니다
        [pair-and-insert] 한 번에 붙여서 넣습니다
        [hide-corner] 숨기기: 코너를 뒤로 보내고 { $side } 면을 올려, 코너를 아래로 내려보냅니다
        [hide-edge] 숨기기: { $side } 면을 올려 엣지를 뒤로 내려보냅니다
        [pair-up] 붙이기: 숨긴 조각을 다시 올립니다
        [bring-back] 코너를 다시 올려 붙일 준비를 합니다
        [separate] 둘을 떼어 놓습니다
        [take-out] 꺼내기: 슬롯을 올리고, 윗면을 돌리고, 슬롯을 내립니다
        [repeat-until-solved] 이 코너가 아래층에서 { $base }을 아래로 향할 때까지 { $algorithm } 공식을 1, 3, 5번 합니다
        [repeat-until-down] 이 코너의 { $top }이 아래를 볼 때까지 { $algorithm } 공식을 마지막 회전까지 2번이나 4번 합니다
       *[do] { $algorithm } 공식을 합니다
    }
pair-idea = { $name ->
        [take-out-corner] 코너 꺼내기
        [take-out-edge] 엣지 꺼내기
        [take-out-both] 두 조각 꺼내기
        [take-out-and-pair] 꺼내면서 붙이기
        [separate] 떼어 놓기
        [hide-corner] 코너 숨기고 엣지 옮기기
        [hide-edge] 엣지 숨기고 코너 옮기기
        [hide-corner-and-pair] 코너 숨기고 붙이기
        [hide-edge-and-pair] 엣지 숨기고 붙이기
        [pair] 붙이기
        [insert] 넣기
       *[pair-and-insert] 붙여서 넣기
    }
sheet-title = { $course ->
        [beginner] 큐브 맞추기
        [two-look] 1분을 향해
       *[other] 2x2 맞추기
    }
sheet-introduction = { $base }은 아래, { $top }은 위로 둡니다. 단계가 끝날 때까지 맞는 규칙을 찾아 따라 합니다. U D F R L은 위, 아래, 앞, 오른쪽, 왼쪽 면을 마주 봤을 때 시계 방향으로, '는 반대로, 2는 두 번 돌립니다. 큐브 전체를 돌릴 때 윗면은 그대로 둡니다. y는 오른쪽 면을, y'는 왼쪽 면을 앞으로 가져옵니다.
sheet-about-wide = Rw는 오른쪽 면과 그 안쪽 층을 함께 돌립니다.
sheet-about-slice = M은 L과 R 사이의 층을 L과 같은 방향으로 돌립니다.
sheet-introduction-2x2 = 2x2에는 센터가 없습니다. 아무 { $base } 스티커나 아래를 보게 잡으면, 그 코너는 맞춘 것입니다.
wrong-letter-case = 소문자는 두 층을 돌리므로 방금은 { $made }였습니다. 대문자로 { $turn }을(를) 입력하세요.

## Learn tab

guide-learn = 메뉴의 “다음”을 따라가세요. 단계마다 보기, 해 보기, 혼자 하기 순서이고, 점 세 개가 진도입니다. 목표만 이루면 어떤 방법이든 맞습니다. 분홍 테두리는 지금 다루는 조각, 파란 테두리는 그 자리이고, 회색은 아직 신경 쓰지 않아도 됩니다.
section-real-puzzle = 내 큐브 바로 맞추기
section-beginner = 초급 과정
section-two-look = 1분을 향해
section-2x2 = 2x2 과정
section-trainer = 트레이너
about-real-puzzle = 손에 든 퍼즐의 색을 입력하고 한 회전씩 따라 합니다. 배울 것은 없습니다. 2x2, 3x3, 4x4, 피라밍크스, 스큐브를 맞춥니다.
about-two-look = 두 번째 과정이자 스피드큐버의 해법 CFOP의 시작입니다. 바로 크로스, 두 층을 한꺼번에(F2L), 마지막 층의 방향과 위치(OLL, PLL), 핑거 트릭을 배웁니다.
about-2x2 = 초급 과정의 공식 둘, 오른손과 시소로 세 단계에 맞춥니다.
about-trainer = 공식을 몇 개씩 익힙니다. 케이스마다 먼저 가르친 뒤 시험하고, 점점 긴 간격으로 다시 냅니다.
menu-pieces = 조각
menu-pairs = 페어 (F2L)
menu-finger-tricks = 핑거 트릭
menu-guided = 따라 맞추기
menu-solve-mine = 내 { $puzzle }
menu-coach-mine = 내 { $puzzle } 큐브로 배우기
menu-due = 복습 { $due }
menu-resumes = { $key } 키를 누르면 하던 큐브를 이어서 합니다.
about-pieces = 여기서 시작하세요. 큐브의 조각은 세 가지입니다. 보고 나서 직접 가리켜 봅니다. 2분이면 됩니다.
about-guided = 모든 회전을 보면서 처음부터 끝까지 맞춥니다.
about-finger-tricks = 손가락으로 튕겨 돌리면 고쳐 잡을 일이 없습니다. 실물 큐브를 들고 하세요.
about-solve-mine = 내 { $puzzle }의 색을 입력하고 컴퓨터의 풀이를 한 회전씩 따라 합니다. 진행한 곳은 끝내도 남습니다.
about-coach-mine = 내 큐브의 색을 입력하고, 단계마다 설명을 보며 초급 규칙으로 맞춥니다. 진행한 곳은 끝내도 남습니다.
pieces-fixed = 센터는 자리가 바뀌지 않습니다.
pieces-about-fixed = 섞인 큐브지만 센터는 그대로입니다. 센터가 그 면의 색을 알려 줍니다. 큐브를 맞출 때는 스티커가 아니라 조각을 통째로 옮깁니다.
pieces-find = { $piece }를 가리키세요.
pieces-place = 테두리가 있는 { $piece }의 제자리를 가리키세요.
pieces-about-place = 조각의 제자리는 그 색을 가진 센터들 사이입니다.
pieces-how-to-point = 화살표 키로 표시를 옮기고 { $key } 키를 누르세요. 스티커를 클릭해도 됩니다. 지금 표시는 { $place } 자리에 있습니다.
pieces-right = 맞습니다. { $piece }입니다.
pieces-right-place = 맞습니다. { $piece }의 자리입니다.
pieces-wrong = 그것은 { $piece }입니다. 다시 해 보세요.
pieces-wrong-place = 그곳은 { $piece }의 자리입니다. 센터를 보세요.
pieces-done = 조각을 다 익혔습니다.
pieces-summary = 큐브는 한 층씩 맞춥니다. 아래층, 가운데 층, 위층 순서입니다.
fingers-grip = 두 엄지는 앞면에, 나머지 손가락은 뒷면에 대고 잡습니다. 그 자세를 유지하세요.
fingers-trigger = 이번에는 여러 회전을 한 동작으로 합니다. 천천히 여섯 번 반복하면 큐브가 원래대로 돌아옵니다.
fingers-ask = { $turn } 회전은 무엇으로 하나요?
fingers-right = 맞습니다. { $turn }: { $how }
fingers-wrong = 아닙니다. { $how }
fingers-legend = 손가락은 { $corner } 코너에
fingers-shown = 모두 보았습니다.
finger-name = { $finger ->
        [right-wrist] 오른 손목
        [left-wrist] 왼 손목
        [right-index] 오른손 검지
        [left-index] 왼손 검지
        [right-thumb] 오른손 엄지
        [right-ring] 오른손 약지
       *[left-ring] 왼손 약지
    }
finger-trick = { $name ->
        [r] 오른 손목을 돌립니다. 왼손은 나머지 두 층을 잡습니다.
        [l] 왼 손목을 돌립니다. 오른손은 나머지 두 층을 잡습니다.
        [u] 오른손 검지로 뒤 오른쪽 코너를 앞으로 튕깁니다.
        [u-prime] 왼손 검지로 뒤 왼쪽 코너를 앞으로 튕깁니다.
        [u2] 오른손 검지, 중지 순서로 두 번 튕깁니다.
        [f] 오른손 검지로 위 오른쪽 코너를 아래로 밉니다.
        [f-prime] 오른손 엄지로 아래 오른쪽 코너를 위로 밉니다.
        [d] 왼손 약지로 뒤 왼쪽 코너를 앞으로 당깁니다.
       *[d-prime] 오른손 약지로 뒤 오른쪽 코너를 앞으로 당깁니다.
    }
result-alone = 힌트 하나 없이 혼자 맞췄습니다.
result-again = { $key } 키를 누르면 새 큐브로 다시 합니다.
result-retry = 힌트를 썼으므로 혼자 한 것으로 치지 않습니다. { $key } 키를 누르면 새 큐브로 다시 합니다.
result-second-course = 이제 빨라질 차례입니다. { $key } 키는 두 번째 과정의 “{ $lesson }” 수업을 엽니다. 실물 큐브의 기록은 타이머 탭에서 잽니다.
result-next-lesson = 다음: { $key } 키는 “{ $lesson }” 수업을 엽니다.
result-trainer = 이제 공식을 외울 차례입니다. { $key } 키는 트레이너를 엽니다.
sheet-rule-of = 규칙 { $number }/{ $count }
walkthrough-start = 시작하기 전에
walkthrough-hold = 그림과 같아 보이게 잡으세요.
walkthrough-length = { $moves }번 돌리면 됩니다. { $key } 키를 누를 때마다 하나씩 보여 드립니다.
walkthrough-keep = 끝까지 { $orientation }입니다.
walkthrough-keep-grip = 첫 면을 입력할 때처럼 계속 잡고 계세요.
walkthrough-copy = 시계 방향은 그 부분을 마주 봤을 때입니다. 돌리고 나면 그림과 같아집니다. { $key } 키를 누르세요.
walkthrough-last = 마지막 회전입니다. 돌린 뒤에도 맞지 않으면 { $key } 키를 눌러 색을 고치세요.
walkthrough-turn-back = { $number }번째 회전을 이미 했을 때만 돌리세요. 돌리고 나면 그림과 같아집니다. { $key } 키로 이어 갑니다.
walkthrough-undo-title = { $number }번째 회전 되돌리기
walkthrough-corner = 색은 { $colours }입니다. 테두리가 있는 부분을 한 칸 돌립니다.
walkthrough-from-right = 오른쪽에서 본 모습
walkthrough-from-front = 앞에서 본 모습
quiz-ask-typed = 회전을 입력하고 Enter 키를 누르세요. 소문자도 됩니다.
quiz-ask-letters = Shift 없이 그 글자를 누르세요. r은 R이고, Shift와 함께 누르면 R'입니다.
paint-title = { $number }/{ $count }면: { $face }
paint-advice-3x3 = 센터까지 색의 글자를 한 줄씩 입력하세요. 색을 누른 뒤 스티커를 눌러도 됩니다.
paint-advice-skewb = 위 두 코너, 센터, 아래 두 코너 순서로 색의 글자를 입력하세요. 클릭해도 됩니다.
paint-stand-pyraminx = 팁 하나를 위로, 한 면을 정면으로 잡고 그 방향을 기억하세요. 그 면이 앞면입니다.
paint-turn-left = 위는 그대로 두고 퍼즐 전체를 왼쪽으로 돌려, 오른쪽에 있던 면을 보세요.
paint-legal-coach = 맞출 수 있습니다. { $key } 키로 코치를 시작합니다.
paint-solved = 이미 맞춰져 있습니다. :reset은 색을 모두 지웁니다.
paint-check-cursor = 커서의 스티커를 확인하세요. Backspace로 지웁니다.
paint-too-many = 모든 스티커에 이미 색이 있습니다. 고치려면 먼저 Backspace를 누르거나 화살표로 옮기세요.
paint-long-paste = 커서부터 남은 스티커 { $room }개보다 글자가 많습니다.
paint-count = { $colour } { $count }개
paint-counts = { $each }개씩이어야 하는데 { $counts }입니다
paint-piece = { $kind ->
        [centre] { $colours } 센터
        [corner] { $colours } 코너
        [tip] { $colours } 팁
       *[edge] { $colours } 엣지
    }
paint-face-turned = { $face } 면의 방향을 틀리게 잡고 입력한 것 같습니다
paint-faces-swapped = { $first } 면과 { $second } 면이 바뀐 것 같습니다
paint-no-such-piece = 없는 조각({ $piece })이 있습니다
paint-mirrored-piece = { $piece }의 색 순서가 거꾸로입니다
paint-doubled-piece = 같은 조각({ $piece })이 하나 더 있습니다
paint-wrong-tip = 팁의 색이 그 아래 센터와 다릅니다
paint-twisted = 코너 하나가 틀어졌습니다. 색이 맞다면 손으로 하나를 되돌리세요
paint-flipped = 엣지 하나가 뒤집혔습니다. 색이 맞다면 하나를 빼서 뒤집어 끼우세요
paint-swapped = 조각 둘이 바뀌었습니다. 색이 맞다면 잘못 조립된 것입니다
train-phase-recognise = 1/3 알아보기
train-phase-moves = 2/3 회전
train-phase-names = 3/3 단서 줄이기
train-recognise = { $key } 키는 공식을 보여 줍니다. 이미 안다면 바로 푸세요.
train-moves = 이대로 돌리세요. 흔히 쓰는 손동작에는 이름이 있습니다.
train-names = 이번에는 묶음의 이름이나 첫 회전만 보고 합니다. { $hint } 키로 회전을 다시 봐도 실패가 아닙니다.
train-shown = 이 케이스를 맞췄습니다. 큐브에서 결과를 확인하세요.
train-after-shown = { $key } 키를 누르면 도움을 줄여 다시 합니다.
train-look-task = { $stage ->
        [oll-edges] { $top } 크로스를 만드세요.
        [oll-corners] 윗면을 모두 { $top }으로 만드세요.
        [pll-corners] 코너끼리 색을 맞추세요.
       *[pll-edges] 큐브를 맞추세요.
    }
train-off-track = 다음 회전이 아닙니다. { $undo } 키는 되돌리기, { $restart } 키는 처음부터입니다.
train-workload = 오늘 복습 { $due } · 새 케이스 { $new }
train-all-new = 새 케이스 { $new }개, 하루에 몇 개씩
train-status-new = 아직 배우지 않음
train-status-due = 오늘 복습
train-enough = 맞았습니다. 오늘은 끝입니다. { $days }일 뒤에 오세요. 이제부터는 추가 연습입니다.
train-right = 맞았습니다. { $case } 케이스는 { $days }일 뒤에 다시 나옵니다.
train-status-later = { $days }일 뒤 복습
train-nothing-due = 다음 복습 { $days }일 뒤 · 새 케이스 { $new }
trigger-set-up = 맞춰 놓기
trigger-then = 이어서
trigger-finish = 마무리
trigger-name = { $name ->
        [righty] 오른손
        [lefty] 왼손
        [reverse-righty] 거꾸로 오른손
        [back-righty] 뒤 오른손
        [wide-righty] 두 층 오른손
        [sledgehammer] 슬레지해머
        [hedgeslammer] 헤지슬래머
        [wide-sledgehammer] 두 층 슬레지해머
        [j-trigger] J 트리거
        [sune-start] 수네 앞부분
        [take-out] 꺼내기
        [insert] 넣기
        [double-take-out] 두 번 꺼내기
        [back-take-out] 뒤 꺼내기
        [back-insert] 뒤 넣기
        [back-double] 뒤 두 번
        [front-take-out] 앞 꺼내기
        [front-insert] 앞 넣기
        [front-double] 앞 두 번
        [left-take-out] 왼쪽 꺼내기
        [left-insert] 왼쪽 넣기
        [slice-flick] 슬라이스, 튕기기
       *[slice-double] 슬라이스, 두 번
    }
feature-edges = { $shape ->
        [dot] { $top }이 위인 엣지가 없는 점 모양입니다.
        [line] { $top } 엣지가 일자입니다.
        [hook] { $top } 엣지가 ㄱ자입니다.
       *[cross] { $top } 엣지가 크로스입니다.
    }
feature-sides = { $pattern ->
        [bar] 셋이 같은 색: { $sides }.
        [opposite-headlights] 반대 색을 낀 헤드라이트(같은 색 코너): { $sides }.
        [headlights] 헤드라이트(같은 색 코너): { $sides }.
        [left-block] 왼쪽 끝의 두 칸 블록: { $sides }.
       *[right-block] 오른쪽 끝의 두 칸 블록: { $sides }.
    }
feature-corners-up = { $top }이 위인 코너: { $count }개.
feature-on-side = { $side } { $count }개
feature-corners-sideways = 나머지는 옆면에 보입니다: { $sides }.
feature-sticker = { $corner } 코너의 { $face }
feature-matching = 같은 색: { $first }, { $second }.
feature-edge-same = { $side } 엣지는 { $sticker }과 같은 색입니다.
feature-edge-opposite = { $side } 엣지는 { $sticker }의 반대 색입니다.
feature-pair = 코너는 { $corner }에 있고 { $base }이 { $facing } 방향입니다. 엣지는 { $edge }에 있고 앞면 색이 { $edge_facing } 방향입니다.
feature-pair-relation = { $relation ->
        [joined] 둘이 붙어 있습니다.
        [same] 위 색이 같습니다.
        [different] 위 색이 다릅니다.
       *[other] {""}
    }
mouse-learn = 마우스로 항목을 누르면 선택되고, 한 번 더 누르면 열립니다. 스티커를 끌면 그 층이 돕니다. 칠할 때는 색을 누른 다음 스티커를 누르세요.
menu-notation = 회전 기호
menu-exam = 혼자 맞추기
menu-sheet = 한 장 요약
menu-next = ◂ 다음
help-level-show = 보기
help-level-try = 해 보기
help-level-alone = 혼자
about-show = 설명을 하나씩, 회전까지 모두 보여 줍니다.
about-try = 설명은 같고, 얼마나 돌릴지는 직접 찾습니다.
about-alone = 목표와 요약만 봅니다. 힌트 없이 마치면 통과입니다.
pieces-kind = { $count ->
        [1] 센터는 색이 하나입니다.
        [2] 엣지는 색이 둘입니다.
       *[3] 코너는 색이 셋입니다.
    }
pieces-about = { $count ->
        [1] 면의 한가운데에 있는 조각입니다. 여섯 개 중 셋이 보입니다. 여기서 다른 조각은 회색입니다.
        [2] 두 면이 만나는 곳, 두 센터 사이에 있습니다. 두 스티커는 늘 함께 움직입니다. 열두 개입니다.
       *[3] 세 면이 만나는 곳에 있습니다. 세 스티커는 늘 함께 움직입니다. 여덟 개입니다.
    }
menu-cfop = CFOP로 맞추기
menu-train-cross = 크로스
menu-train-two-look-oll = 2룩 OLL
menu-train-two-look-pll = 2룩 PLL
menu-train-oll = OLL 57개
menu-train-pll = PLL 21개
about-notation = 회전마다 이름이 있습니다. 하나씩 돌아가는 모습을 본 뒤 열 문제를 풀어 봅니다.
about-beginner = 조각의 이름부터 혼자 맞추기까지, 여덟 단계와 공식 다섯 개로 배웁니다.
about-exam = 과정의 끝입니다. 힌트 없이 처음부터 끝까지 맞춥니다. 요약은 봐도 됩니다.
about-sheet = 과정의 모든 규칙을 전후 그림과 함께 담았습니다. 인쇄할 한 장으로 저장할 수 있습니다.
about-cfop = 스피드큐버의 해법입니다. 최단 크로스, 페어 네 개, 그리고 공식 두 개로 마지막 층을 맞춥니다.
about-train-cross = 돌리기 전에 크로스 전체를 계획하고 최단 풀이와 비교합니다.
about-train-two-look-oll = 윗면을 두 번에 맞춥니다. 먼저 엣지(세 케이스), 그다음 코너(일곱 케이스)입니다.
about-train-two-look-pll = 마지막 층을 두 번에 끝냅니다. 먼저 코너(두 케이스), 그다음 엣지(네 케이스)입니다.
about-train-oll = 윗면을 한 번에 맞춥니다. 느리거나 틀린 케이스는 더 자주 나옵니다.
about-train-pll = 마지막 층을 한 번에 끝냅니다. 느리거나 틀린 케이스는 더 자주 나옵니다.
menu-train-pairs = F2L 41개
menu-train-coll = COLL
menu-train-cmll = CMLL (루)
menu-train-cll = 2x2 CLL
menu-train-zbll = ZBLL
menu-train-eg1 = 2x2 EG-1
menu-train-eg2 = 2x2 EG-2
menu-train-reviewed = 리뷰에서 고른 케이스
menu-train-own = 세트: { $name }
menu-train-invalid-set = 오류: { $file }
about-train-pairs = 다른 세 페어가 맞은 상태에서 앞 오른쪽 페어가 놓일 수 있는 모든 경우입니다.
about-train-coll = 윗면 크로스가 된 상태에서 윗면과 코너 위치를 한 번에 맞춥니다. 케이스 42개입니다.
about-train-cmll = 두 블록을 만든 뒤 남은 코너 네 개를 한 번에 맞춥니다. 케이스 42개입니다.
about-train-cll = 2x2의 첫 층을 맞춘 뒤 한 번에 끝냅니다. 케이스 42개입니다.
about-train-zbll = 윗면 엣지 방향이 맞은 상태에서 마지막 층을 한 번에 맞춥니다. PLL 21개 외에 472가지입니다.
about-train-eg1 = 2x2의 첫 면을 만들고 색이 맞는 바 하나를 뒤에 둔 상태에서 한 번에 끝냅니다. 43가지입니다.
about-train-eg2 = 2x2의 첫 면을 만들었지만 색이 맞는 바가 없는 상태에서 한 번에 끝냅니다. 43가지입니다.
about-train-own = { $file }에서 읽은 나만의 세트입니다. 케이스 { $count }개.
notation-advice = 시계 방향은 그 면을 마주 보았을 때의 방향입니다.
quiz = 퀴즈
quiz-ask = 이 회전을 해 보세요.
quiz-right = 맞습니다. { $turn }입니다.
quiz-wrong = 방금은 { $made }였습니다. 정답은 { $turn }입니다.
quiz-done = 끝! { $mistakes }번 틀렸습니다.
paint-orientation = { $front } 센터를 앞에, { $top } 센터를 위에 두고 잡으세요.
paint-advice = 색의 글자를 한 줄씩 입력하세요. 색을 누른 뒤 스티커를 눌러도 됩니다.
paint-correct = 스티커를 고치려면 화살표로 옮겨 가 색을 입력하세요.
paint-retyping = 이전 색 위에 계속 입력하세요. 다 입력한 뒤 { $key } 키를 누르면 확인합니다.
paint-any-side = 아무렇게나 잡고 그 방향을 기억하세요. 지금 보이는 면이 앞면입니다.
paint-turn-to = 처음처럼 잡고, 위는 그대로 둔 채 { $face } 면을 보세요.
paint-tip-forward = 처음처럼 잡고, 윗면이 보이게 앞으로 기울이세요.
paint-tip-back = 처음처럼 잡고, 아랫면이 보이게 뒤로 기울이세요.
paint-not-the-centre = 이 면의 센터는 { $centre }인데 다른 색을 입력했습니다. 글자가 하나 많거나 적지 않나요?
paint-centre-remedy = Backspace로 글자를 지웁니다. 센터를 빼고 입력 중이라면 { $key } 키를 누르세요.
paint-without-centres = 센터를 빼고 면마다 여덟 글자로 읽고 있습니다. 센터도 입력한 것이라면 Backspace로 돌아가세요.
paint-compare = 면마다 내 퍼즐과 비교하세요.
paint-turn-face = { $key } 키를 누르면 돌려 드립니다. Backspace는 그 면을 지웁니다.
paint-swap-faces = { $key } 키를 누르면 서로 바꿔 드립니다.
paint-check-outlined = 테두리가 있는 스티커를 커서부터 확인하세요. Backspace로 하나를 지웁니다.
paint-mended = 고쳤습니다. 그림이 내 퍼즐과 같은지 확인하세요.
paint-other-puzzles = 다른 퍼즐은 { $menu } 키로 고릅니다.
paint-legal = 맞출 수 있습니다. { $key } 키를 누르면 한 회전씩 보여 드립니다.
paint-impossible = 이런 { $puzzle } 퍼즐은 없습니다: { $reason }.
paint-unfinished = 먼저 모든 스티커를 있을 수 있는 퍼즐이 되게 칠해 주세요.
train-this = 이 케이스를 푸세요
attack-title = 타임 어택
attack-best = 최고 { $time }
attack-best-before = 이전 최고 { $time }
attack-progress = { $count }개 중 { $number }번째
attack-splits = 구간 기록
attack-earlier = 지난 기록
attack-slowest-first = 구간 기록 (느린 순)
attack-new-best = 타임 어택 최고 기록!
attack-about-virtual = { $key }를 누르면 시간이 가고 첫 케이스가 나옵니다. 하나를 맞추면 다음이 나옵니다.
attack-about-real = { $key }를 누르면 시간이 가고 첫 케이스가 나옵니다. 공식을 돌린 뒤 아무 키나 누르면 다음이 나옵니다. 사이에 섞지 않습니다.
attack-needs-cases = 타임 어택에는 케이스가 둘 이상 필요합니다.
footer-time-attack = 타임 어택
footer-next-case = 또는 아무 키: 다음 케이스
train-line-up = 공식에 맞게 놓은 위층을 위에서 본 모습
about-fingers-show = 회전마다 어느 손가락을 쓰는지 보여 줍니다.
about-fingers-try = 미는 코너를 보면서 손가락을 맞힙니다.
about-fingers-alone = 손가락을 맞힙니다. 틀리지 않고 마치면 통과입니다.
train-cross-task = 흰색 크로스를 맞추세요.
train-real = 큐브 회전까지 그대로 섞으세요. Esc로 멈추면 실패입니다.
train-real-unseen = 윗면을 보지 말고 큐브 회전까지 그대로 섞으세요. 시작하면 케이스가 보입니다.
train-recognising = 케이스를 알아보면 아무 키나 누르세요.
train-executing = 끝나면 아무 키나 누르세요. Esc는 실패입니다.
train-pair-task = 테두리가 있는 페어를 앞 오른쪽 슬롯에 넣으세요.
train-splits = 인식 { $seeing }, 실행 { $turning }
train-failed = 실패
train-last = 이전: { $case }, { $result }
train-list = 케이스 (최근 5회)
train-heading = 횟수   인식   실행    실패
train-ticked = { $count }개 중 체크한 { $ticked }개만 훈련
trainer-bad-phases = 구간 수는 2(인식 시간을 따로 잼) 또는 1입니다.
algorithm-rejected = 어느 방향에서도 { $case } 케이스가 풀리지 않습니다.
only-in-trainer = 트레이너의 케이스에서만 됩니다.
only-for-real-cube = 입력해 둔 실물 큐브에서 쓰는 명령입니다.
only-on-cube-tab = 큐브 탭에서만 됩니다.

## Settings

settings = 설정
settings-note = config.toml에 저장됩니다. 키와 색도 그 파일에서 바꿀 수 있습니다.
settings-note-averages = 다른 평균은 :averages mo5 ao25처럼 명령으로 고릅니다.
setting-value = { $name ->
        [down] 거꾸로
        [up] 차례로
        [tenths] 0.1초
        [seconds] 초
        [hidden] 숨김
        [small] 작게
        [large] 크게
        [real] 실제 확률
        [equal] 같은 확률
        [auto] 자동
        [off] 끔
        [on] 켬
        [typed] 기호 입력
        [letters] 글자
        [speed] 스피드
        [net] 전개도
        [both] 둘 다
        [corner] 모서리
        [front] 정면
        [normal] 보통
        [fast] 빠르게
        [slow] 느리게
        [digits] 숫자
        [en] English
        [ko] 한국어
        [wca] 공식
        [codesquad] 코드스쿼드
        [colorblind] 색각 보정
        [white] 흰색
        [yellow] 노랑
        [green] 초록
        [blue] 파랑
        [red] 빨강
        [orange] 주황
        [dark] 어둡게
        [light] 밝게
        [text] 문자
        [truecolor] 트루컬러
        [never] 없음
        [pegs] 탑
        [call] 호출
        [stack] 스택
        [code] 코드
        [tree] 트리
        [moves] 이동
        [graph] 그래프
        [count] 횟수
       *[other] { $name }
    }
setting-keys = 키 방식
setting-layout = 자판 배열
setting-blindfold = 블라인드
setting-sort = 목록 순서
setting-loop = 하노이 반복 재생
setting-disks = 하노이 처음 원판 수
setting-speed = 하노이 처음 속도
setting-view = 보기
setting-camera = 카메라
camera-was-reset = 원래 각도입니다. 면의 글자는 이 각도가 기준입니다.
setting-hidden-faces = 가려진 면
setting-labels = 면 이름
setting-animation = 애니메이션
setting-inspection = 15초 미리 보기
setting-inspection-count = 미리 보기 세는 방향
setting-blind-inspection = 블라인드 미리 보기
setting-hold = 누르는 시간(ms)
setting-running-time = 진행 중 시간
setting-picture = 스크램블 그림
setting-scramble-size = 스크램블 크기
setting-averages = 표시할 평균
setting-focus = 잴 때 집중 화면
setting-start = 시작 탭
setting-peg-names = 하노이 기둥 이름
setting-code = 하노이 코드 언어
setting-panel = 하노이 패널
setting-lang = 언어
setting-scheme = 배색
setting-top = 윗면 색
setting-theme = 터미널 배경
setting-color = 색 수
setting-graphics = 그림 방식
setting-mouse = 마우스
setting-letters = 스티커 글자
setting-ascii = ASCII만 쓰기
setting-buffers = 버퍼
setting-memo-letters = 암기 글자
setting-memo-hold = 암기할 때 잡는 방향
config-unknown = “{ $name }”: 그런 설정이나 동작은 없습니다
config-key = “{ $name }”: 키 이름이 아닙니다. r, Space, F2, Ctrl+K처럼 적어 주세요
config-bound-twice = { $key } 키가 두 동작에 지정되어 있습니다
config-colour = 색은 "#ff8800"처럼 적어 주세요
config-speed-rows = speed-rows에는 서로 다른 소문자 키를 열 개씩 네 줄 적어 주세요
config-memo-hold = memo-hold의 두 색은 이 배색에서 서로 맞은편입니다
config-version = 이 twistack은 version 1과 2만 읽습니다
set-version = 이 twistack은 version 1만 읽습니다
config-too-large = 파일이 한도인 64 KiB보다 큽니다
config-badge = 설정 오류: { $key }
config-more = 외 { $count }개. twistack stats 같은 명령을 실행하면 모두 나옵니다

set-too-large = 세트 파일은 최대 1 MiB입니다
set-bad-name = 이름은 공백 없이 글자, 숫자, - _ + ' / . 1~{ $limit }자입니다
set-name-taken = 같은 이름의 세트가 이미 있습니다
set-case-count = 세트의 케이스는 1~{ $limit }개입니다
set-too-long = { $case }: { $limit }수를 넘습니다
set-breaks-solved-pieces = { $case }의 공식이 “from”에서 맞춘 부분을 흐트러뜨립니다
set-nothing-to-do = { $case }의 공식은 “goal”에 필요한 것을 바꾸지 않습니다
set-duplicate-cases = { $first }, { $second }: 같은 케이스입니다

review-title = 리뷰
review-pasted = 리컨스트럭션
review-better-solution = 더 쉬운 풀이
review-top-findings = 가장 큰 손해
review-stages = 단계
review-steps = 붙여 넣은 풀이
review-steps-heading = 회전 수
review-remarks = 지적
review-crosses = 최단 크로스
review-extended-crosses = 최단 X크로스
review-times-heading = 보기   회전
review-moves-heading = STM 난이도
review-skipped = 스킵
review-step = { $count }단계 중 { $number }
review-used = 사용
review-easier = 쉬운 것
review-no-moves = 회전이 저장되지 않은 솔빙이라 스크램블만으로 살펴봅니다.
review-unsolved = 이 회전으로는 끝까지 맞춰지지 않습니다.
review-unknown = CFOP도 루도 ZZ도 아니어서 단계로 나누지 않습니다.
review-legend = STM은 슬라이스를 한 수로 셉니다. 난이도는 돌리기 힘든 정도이며 U가 1입니다.
effort-note = (난이도 { $effort })
review-is-3x3 = 리뷰는 3x3 솔빙에만 있습니다.
review-needs-scramble = 이 기록에는 읽을 수 있는 스크램블이 없습니다.
review-suspended = 그 상태부터 연습합니다. 리뷰는 기록 탭에 그대로 있습니다.
only-in-review = 리뷰를 연 뒤에 쓸 수 있습니다.
close-review-first = 먼저 리뷰를 닫으세요.
no-case-here = 이 줄에는 케이스가 없습니다.
no-slow-cases = 느리다고 할 만큼 자주 나온 케이스가 없습니다.
no-cases-known = 수순이 있는 기록이 부족해서 케이스를 알 수 없습니다. 배우기 탭에서는 어떤 케이스든 훈련할 수 있습니다.
method-cfop = CFOP, { $colour }
method-zz = ZZ, { $colour }
method-roux = 루, { $colour }
method-unknown = 해법 알 수 없음
finding-recognition-time = 평소보다 오래 찾음
finding-easier-moves = 더 쉬운 회전이 있었음
finding-easier-algorithm = 더 쉬운 공식이 있음
finding-easier-square = 스퀘어를 더 쉽게 만들 수 있었음
finding-easier-last-pair = 마지막 페어를 더 쉽게 넣을 수 있었음
finding-easier-pair = 더 쉬운 페어: { $pair }
finding-wasted = 헛돈 회전 { $turns }번
cross-of = { $colour } 크로스
extended-cross-of = { $colour } X크로스
ghost-title = 고스트 · { $time }
ghost-waiting = 첫 회전과 함께 출발합니다
ghost-beaten = { $by } 차이로 이겼습니다
ghost-won = 고스트가 { $by } 빨랐습니다
ghost-tie = 비겼습니다

session-review-title = { $name } 리뷰
session-review-progress = { $all }개 중 { $done }개
session-review-is-3x3 = 세션 리뷰는 전체 스크램블로 잰 3x3 시간 기록에만 있습니다.
session-review-solves = 스크램블이 있는 정식 기록 { $count }개.
session-review-too-few = 리뷰하기에는 너무 적습니다. { $least }개는 있어야 합니다.
session-review-cross-given = 크로스는 { $colour }입니다.
session-review-cross-seen = 그중 { $count }개를 { $colour }으로 시작했습니다.
session-review-cross-assumed = 크로스는 { $colour }이라고 가정합니다.
session-review-stages = 시간을 가장 많이 잃는 단계
session-review-stages-heading = 단계 | 손해 | 시간 | 보기 | 횟수
session-review-stages-note = 평균입니다. 손해는 그 단계의 빠른 4분의 1과 비교한 값입니다.
session-review-cases = 시간을 가장 많이 잃는 케이스
session-review-cases-heading = 케이스 | 손해 | 시간 | 보기 | 횟수
session-review-cases-note = { $least }번 이상 나온 것만. 손해는 그 세트의 중앙값과 비교한 값입니다.
session-review-lengths = 크로스 길이별 기록
session-review-lengths-heading = 최단 크로스 | 중앙값 | 횟수
session-review-trend = 한 수 길어질 때마다 { $seconds }초(±{ $margin }) 느려집니다. 기록 { $count }개 기준.
session-review-no-trend = 기록 { $count }개에서 크로스가 길다고 뚜렷이 느려지지는 않았습니다.
session-review-colours = 다른 색이었다면
session-review-colours-heading = 색 | 회전수 | 쉬움
session-review-any-colour = 아무 색이나
session-review-colours-note = 스크램블 { $count }개의 최단 크로스 평균입니다. { $moves }수 이하면 쉬움입니다.
session-review-missed = 쉬웠는데 놓친 스크램블
session-review-missed-heading = 기록 | 평소 | 크로스
session-review-missed-note = 크로스가 { $moves }수 이하인 것. 평소는 앞뒤 기록 50개의 중앙값입니다.

## Command-line help and usage errors

cli-about = 터미널에서 루빅스 큐브를 맞추고 하노이의 탑을 구경합니다
cli-examples =
    예:
      twistack                          큐브 맞추기. Tab 키는 하노이의 탑
      twistack --size 4 --keys letters  키를 누르면 바로 도는 4x4
      twistack apply "[R, U]2"          회전한 뒤의 큐브 출력
      twistack scramble --count 5       스크램블 다섯 개
      twistack --event pyraminx         다른 퍼즐
      twistack solve "R U2 F' L"        20수 이내의 풀이
      twistack render "R U" -o a.gif    회전을 그림으로
      twistack timer                    실물 큐브 시간 재기
      twistack import cstimer.txt       csTimer 기록 가져오기
      twistack hanoi moves 3            원판 세 개의 일곱 번 이동
      twistack hanoi debug hanoi.py     내 Python 프로그램의 실수 찾기
      twistack hanoi judge -- ./hanoi   백준처럼 내 프로그램 채점하기
    { "  ./" }mine | twistack hanoi check 3   프로그램이 출력한 이동 검사하기
cli-timer = 마지막에 쓴 세션으로 타이머 탭을 엽니다
cli-plain = 파이프와 화면 낭독기를 위한 한 줄씩의 큐브 게임
cli-apply = 맞춰진 큐브를 회전하고 결과를 출력합니다
cli-render = 큐브를 PNG나 SVG로, 회전을 GIF로 그립니다
cli-scramble = 스크램블을 출력합니다
cli-solve = 한 줄에 하나씩 큐브를 풉니다
cli-find = 케이스의 공식을 돌리기 쉬운 순서로 찾기
cli-find-example =
    예:
      twistack find "(R U R' U R U2 R')'" --turns RU    수네를 푸는 다른 공식
      twistack find "F R U R' U' F'" --goal oll        OLL 케이스의 공식
cli-memo = 블라인드 솔버가 외우는 글자를 출력
cli-tables = 증명을 빠르게 하는 표를 보거나 만들거나 지웁니다
cli-tables-build = 표를 만듭니다
cli-tables-remove = 표를 지웁니다
cli-sheet = 과정의 규칙을 출력합니다
cli-hanoi = 하노이 탭을 열거나 하노이 이동을 출력합니다
cli-hanoi-moves = 이동 횟수와, 원판 20개까지는 이동을 출력합니다
cli-hanoi-at = 이동 하나와 그 뒤의 배치, 호출 스택을 출력합니다
cli-hanoi-check = 내 프로그램의 출력을 검사하고 실수를 찾습니다
cli-hanoi-check-example =
    예:
      echo 3 | python hanoi.py | twistack hanoi check 3
cli-hanoi-judge = 백준 1914번이나 11729번처럼 내 프로그램을 채점합니다
cli-hanoi-judge-example =
    프로그램은 내 계정의 권한으로 실행됩니다. 예:
      twistack hanoi judge -- python3 hanoi.py
      twistack hanoi judge --problem 11729 -- ./hanoi
cli-hanoi-debug = 내 Python 프로그램을 한 줄씩 따라가며 고칠 줄을 찾습니다
cli-hanoi-debug-example =
    프로그램은 내 계정의 권한으로 실행되며, 파일은 바뀌지 않습니다. 예:
      twistack hanoi debug hanoi.py
cli-hanoi-render = 탑과 코드를 그립니다. 시작은 PNG나 SVG로, 풀이는 GIF로
cli-hanoi-path = 두 배치 사이의 최단 경로를 출력합니다
cli-import = csTimer 등 다른 타이머의 기록을 가져옵니다
cli-export = 저장된 기록을 모두 출력합니다
cli-stats = 세션별 최고 기록과 평균을 출력합니다
cli-review = 3x3 세션에서 더 빠를 수 있었던 곳을 출력합니다
cli-devices = 스마트 큐브와 타이머 매트를 찾거나, 신호를 보고 기록하고 재생합니다
cli-devices-watch = 큐브의 회전이나 매트의 시간을 들어오는 대로 출력합니다
cli-devices-record = 장치가 보내는 것을 저장합니다. 큐브는 JSON, 매트는 WAV입니다
cli-devices-replay = 녹화 파일에 담긴 회전이나 시간을 출력합니다
arg-device-name = 큐브 이름의 일부, 아무 큐브면 cube, 소리 입력이면 mat, 또는 직렬 포트
arg-device = 스마트 큐브(cube 또는 이름), 매트(mat 또는 직렬 포트), 녹화 파일에 연결합니다
arg-recording = 큐브의 JSON 녹화 또는 매트의 WAV 파일
arg-recording-output = 저장할 파일. 이미 있는 파일은 안 됩니다
cli-doctor = 버그 보고에 필요한 정보와, 이 환경에서 개선할 수 있는 점을 출력합니다
cli-completions = 셸의 자동 완성 스크립트를 출력합니다
cli-man = man 페이지를 출력합니다
cli-heading-everywhere = 공통
cli-heading-app = 앱에서
arg-lang = 메시지의 언어
arg-scheme = 각 면의 색
arg-color = 터미널이 보여 주는 색의 수
arg-graphics = 앱이 그림을 그리는 방식
arg-mouse = 앱에서 마우스를 쓸지 여부
arg-keys = 키보드로 큐브를 돌리는 방식
arg-scramble = 이 스크램블에서 시작합니다
arg-size = 큐브 한 변의 층 수, 2~7 [기본값: 3]
arg-event = 444, 333bf, pyraminx, sq1 같은 대회 종목
arg-seed = 시드가 같으면 스크램블도 같습니다
arg-length = 이 수만큼만 무작위로 돌려 쉽게 섞습니다
arg-moves = 회전 기호로 쓴 회전 [기본값: 표준 입력]
arg-file = 이 파일에서 읽습니다. -는 표준 입력
arg-notation = 표기법: 블라인드 공식표는 slice, 스큐브는 sarah, 최소회전은 niss
arg-json = JSON으로 출력합니다
arg-timer-session = 이 세션. 없으면 새로 만듭니다
arg-apply-format = 출력할 내용
arg-render-moves = 회전 기호로 쓴 회전. GIF에서는 재생됩니다
arg-setup = 재생하지 않고 먼저 해 두는 회전
arg-view = 큐브를 그리는 방식
arg-camera = 3D를 보는 위치
arg-hidden-faces = 가려진 면을 3D 뒤에 띄웁니다
arg-labels = 3D의 면에 이름을 붙입니다
arg-outline = wgr처럼 적은 색의 조각에 테두리를 칩니다
arg-arrow = 정지 그림에 이 회전의 화살표를 넣습니다
arg-output = 저장할 파일. 확장자는 .png, .svg, .gif
arg-width = 너비(픽셀), 16~4096. GIF는 1600까지
arg-background = 그림의 배경색: white, black, #f0f4f8 등
arg-count = 스크램블 개수 [기본값: 1, 멀티 블라인드는 2]
arg-case = 연습용 스크램블에서 Ua, T 같은 이 케이스나 그룹만 (여러 번 쓸 수 있음)
arg-odds = 케이스가 실제 확률로 나올지, 같은 확률로 나올지
arg-facelets = 회전 대신 스티커를 읽습니다
arg-max-length = 허용하는 최대 수 [기본값: 3x3은 20]
arg-time-ms = 큐브마다 이 시간 동안 더 짧은 풀이를 찾습니다
arg-optimal = 풀이가 최단임을 증명합니다. tables 명령도 보세요
arg-all-shortest = 최단 풀이를 한 줄에 하나씩 모두 출력합니다
arg-method = 큐브를 사람처럼 풀어 한 줄에 한 단계씩, 또는 3x3의 색마다 크로스만 출력합니다
arg-find-setup = 맞춰진 큐브에서 케이스를 만드는 회전
arg-find-goal = 공식이 이루어야 할 목표 (첫 층이 아래)
arg-find-turns = 이 층만 돌리기. 예: RUF, RrUM, "R U F2"
arg-find-count = 출력할 공식의 수, 1부터 100까지
arg-buffers = 버퍼 스티커. 예: UF,UFR 또는 UR,LUB
arg-memo-letters = 자기 글자 24개 또는 48개 (Speffz 순서)
arg-memo-hold = 트레이싱할 때 위와 앞의 색. 예: yellow-red
arg-course = 규칙을 출력할 과정
arg-threads = 스레드 수, 1~1024 [기본값: 코어 수]
arg-memory = 표가 차지해도 되는 최대 크기. 예: 500M, 2G [기본값: 남은 메모리의 4분의 1, 최대 1G]
arg-app-disks = 앱의 원판 수, 1~100
arg-pegs = 기둥 수, 3~6
arg-rules = 원판이 오갈 수 있는 기둥의 규칙
arg-moves-disks = 원판 수, 0~10000 [기본값: 표준 입력]
arg-all = 아무리 많아도 이동을 모두 출력합니다
arg-at-disks = 원판 수, 0~10000
arg-at-number = 이동 번호. 0은 시작
arg-render-disks = 원판 수, 1~100
arg-path-from = 큰 원판부터 놓인 기둥. 예: 133
arg-path-to = 도달할 배치 [기본값: 모두 3번 기둥]
arg-check-disks = 프로그램을 실행한 원판 수, 0~10000
arg-check-file = 출력을 이 파일에서 읽습니다 [기본값: 표준 입력]
arg-check-to = 목표 기둥. 1부터의 번호나 글자 [기본값: 마지막 기둥]
arg-check-files = 출력 파일들. 여러 개를 주면 표나 JSON 줄로 보여 줍니다
arg-judge-problem = 1914번은 원판 100개까지(이동은 20개까지), 11729번은 20개까지입니다
arg-judge-time-limit = 실행 한 번의 제한 시간(초), 0.01~600 [기본값: 1914번은 6, 11729번은 1]
arg-judge-command = 내 프로그램을 실행하는 명령. 프로그램은 표준 입력에서 N을 읽습니다
arg-debug-file = 내 프로그램. 표준 입력에서 N을 읽습니다
arg-debug-disks = 원판 수, 1~10 [기본값: 3]
arg-watch = 앱에서 옳은 이동과 나란히 재생합니다
arg-import-file = 다른 타이머에서 내보낸 파일, 시간 목록, solves.jsonl. -는 표준 입력
arg-import-event = 파일에 퍼즐이 적혀 있지 않은 기록의 종목
arg-export-format = csTimer의 JSON, 스프레드시트용 CSV, csTimer가 읽는 열만 담은 CSV
arg-export-session = 이 세션만
arg-review-session = 이 세션 [기본값: 가장 최근 기록이 있는 3x3 세션]
arg-last = 세션의 최근 기록 K개만
arg-cross = 크로스 색 [기본값: 회전 기록에 나타난 색, 없으면 흰색]
arg-shell = 셸
value-bad-size = 큐브 크기는 2부터 7까지입니다
value-bad-event = 종목: { $events }
value-bad-length = 길이는 1부터 { $limit }까지입니다
value-bad-threads = { $found }: 1부터 1024까지입니다
value-bad-debug-disks = 원판 수는 1부터 10까지입니다
value-bad-time-limit = 제한 시간은 0.01초부터 600초까지입니다
value-bad-max-length = 길이는 0부터 255까지입니다
value-bad-solve-count = 기록 수는 1 이상의 정수여야 합니다
value-bad-find-count = 공식의 수는 1부터 100까지여야 합니다
value-bad-app-disks = 앱에서는 원판이 1개부터 100개까지입니다
value-bad-picture-disks = 그림에는 원판이 1개부터 100개까지입니다
value-bad-width = 너비는 16부터 4096픽셀까지이고, GIF는 1600까지입니다
value-bad-colour = 색은 #ff8800처럼 쓰세요
value-bad-pegs = 기둥 수는 3부터 6까지입니다

clap-usage = 사용법
clap-commands = 명령
clap-arguments = 인자
clap-options = 옵션
clap-default = [기본값: { $value }]
clap-possible-values = [가능한 값: { $values }]
clap-help-flag = 도움말 보기
clap-version-flag = 버전 보기
clap-help-command = 이 도움말이나 주어진 명령의 도움말 보기
clap-help-argument = 주어진 명령의 도움말 보기
clap-unknown-argument = 알 수 없는 인자입니다: '{ $argument }'
clap-unknown-command = 알 수 없는 명령입니다: '{ $command }'
clap-unexpected-value = '{ $argument }'에는 값을 줄 수 없습니다: '{ $value }'
clap-invalid-value = '{ $argument }'에 쓸 수 없는 값 '{ $value }'
clap-missing-value = '{ $argument }'에는 값이 필요합니다
clap-missing-arguments = 다음 인자가 필요합니다:
clap-repeated = '{ $argument }' 인자는 한 번만 쓸 수 있습니다
clap-conflict = '{ $argument }' 인자는 '{ $other }' 인자와 함께 쓸 수 없습니다
clap-conflicts = '{ $argument }' 인자는 다음과 함께 쓸 수 없습니다:
clap-invalid-utf8 = 인자에 UTF-8이 아닌 글자가 있습니다
clap-invalid-digit = 숫자가 아닙니다
clap-empty-number = 숫자가 비어 있습니다
clap-number-too-large = 수가 너무 큽니다
clap-number-too-small = 수가 너무 작습니다
clap-similar-command = 도움말: 비슷한 명령이 있습니다:
clap-similar-argument = 도움말: 비슷한 인자가 있습니다:
clap-similar-value = 도움말: 비슷한 값이 있습니다:
clap-pass-as-value = 도움말: '{ $argument }' 자체가 값이라면 '-- { $argument }'처럼 쓰세요
clap-exists-elsewhere = 도움말: { $usage } 꼴로 쓸 수 있습니다
clap-remove-dashes = 도움말: '{ $command }' 명령을 쓰려면 그 앞의 '--'를 빼세요
clap-try-help = 자세한 내용은 '--help' 옵션으로 보세요.

## twistack doctor

doctor-system = 시스템
doctor-files = 파일
doctor-terminal = 터미널
doctor-unknown = 알 수 없음
doctor-none = 없음
doctor-os = 운영체제
doctor-kernel = 풀이 커널
doctor-kernel-portable = 범용
doctor-kernel-threads = { $kernel }, 스레드 { $count }개
doctor-kernel-advice = AVX2나 NEON이 없으면 풀이가 몇 배 느리지만 답은 같습니다. Apple 실리콘 등 ARM 컴퓨터라면 ARM용 빌드를 설치하세요.
doctor-memory = 메모리
doctor-memory-free = { $size } 남음
doctor-variables = 환경 변수
doctor-settings = 설정
doctor-solves = 기록
doctor-table = 증명용 표
doctor-not-created = 아직 없음
doctor-solve-count = 집계되는 기록 { $count }개
doctor-no-home = 홈 폴더를 알 수 없어 아무것도 저장할 수 없습니다. HOME(Windows에서는 USERPROFILE)을 설정하세요.
doctor-cannot-write = 이 파일을 쓸 수 없습니다: { $reason }. 파일과 폴더의 권한, 디스크의 남은 공간을 확인하세요.
doctor-config-advice = 파일을 고치거나, 지워서 기본값으로 돌아가세요. { $error }
doctor-rescue-advice = 저장하지 못한 기록이 { $file }에 남아 있습니다. twistack을 시작하면 저장됩니다.
doctor-table-advice = 최단 풀이를 증명할 때만 씁니다. “twistack tables build”를 실행하면 증명이 훨씬 빨라집니다.
doctor-name = 이름
doctor-no-terminal = 물어볼 터미널이 없거나 TERM이 “dumb”입니다. twistack을 쓰는 터미널에서 이 명령을 실행하세요. 터미널이 없으면 “twistack plain”으로 한 줄씩 진행할 수 있습니다.
doctor-no-name = 응답했지만 이름은 알려 주지 않음
doctor-no-answer = 응답 없음
doctor-no-answer-advice = 응답이 없어도 twistack은 동작하며, 그림은 문자로 그립니다. 연결이 느리다면 다시 실행해 보세요.
doctor-not-asked = 응답할 수 없는 콘솔이라 묻지 않음
doctor-size = 크기
doctor-size-advice = 화면은 80x24 이상에 맞춰져 있습니다. 창을 키우거나 글꼴을 줄이세요.
doctor-colours = 색
doctor-colours-value = { $depth ->
        [truecolor] 트루컬러
        [never] 없음
       *[other] { $depth }색
    }, 배경 { $background }
doctor-colours-advice = 터미널이 트루컬러를 지원하면 COLORTERM=truecolor를 설정하거나 설정 파일에 color = "truecolor"를 쓰세요.
doctor-no-color-advice = 퍼즐을 색으로 보려면 NO_COLOR를 해제하세요.
doctor-colour-setting-advice = “color” 설정에 따른 것입니다. "auto"로 바꾸면 터미널이 지원하는 색을 씁니다.
doctor-background-advice = 배경이 밝다면 theme = "light"로 설정하세요.
doctor-pixels = 픽셀
doctor-pixels-value = { $used ->
        [text] 쓰지 않음
       *[other] { $used } 방식
    }, 지원: { $offered }, 칸 크기: { $cell }
doctor-pixels-advice = 여기서는 그림을 문자로 그립니다. 픽셀로 보려면 kitty, Ghostty, WezTerm, iTerm2, foot 같은 터미널을 쓰세요.
doctor-pixels-setting-advice = “graphics” 설정에 따라 문자로 그립니다. "auto"로 바꾸면 터미널이 지원할 때 픽셀을 씁니다.
doctor-pixels-multiplexer-advice = tmux, screen, Zellij는 그림을 전달하지 않습니다. 픽셀로 보려면 그 밖에서 twistack을 실행하세요.
doctor-pixels-windows-advice = 여기서는 그림을 문자로 그립니다. Windows 터미널 1.22 이상이라면 “twistack --graphics sixel”을 써 보세요.
doctor-pixels-unused-advice = 이 터미널이 픽셀을 제대로 그리지 못하거나 칸 크기를 알려 주지 않거나, 설정이 ASCII나 적은 색을 쓰도록 되어 있습니다. 그래도 써 보려면 지원되는 방식을 --graphics에 지정하세요.
doctor-releases = 키 떼기
doctor-releases-reported = 감지됨. Space를 떼면 타이머가 시작합니다
doctor-releases-console = Windows 콘솔이 알려 줌
doctor-releases-missing = 감지되지 않음. Space를 누르면 타이머가 시작합니다
doctor-releases-advice = 뗄 때 시작하려면 kitty, Ghostty, Alacritty, iTerm2, foot 같은 터미널을 쓰세요.
doctor-releases-multiplexer-advice = 뗄 때 시작하려면 tmux, screen, Zellij 밖에서 twistack을 실행하세요.
doctor-releases-windows-advice = VS Code 등 일부 터미널은 누름과 뗌을 함께 보냅니다. 그런 곳에서는 Space를 톡 쳐서 시작하거나 Windows 터미널을 쓰세요.

## Smart cubes and mats

device-connected = { $name }에 연결했습니다.
device-not-connected = 연결되지 않음
device-ended = 장치 연결이 끝났습니다.
device-none = 연결된 장치가 없습니다.
device-name-too-long = 장치 이름은 { $limit }자까지입니다.
device-is-timing = 지금은 장치가 시간을 잽니다. :disconnect로 키보드로 돌아갑니다.
device-solve-cancelled = 장치가 그 솔브를 놓쳐서 저장하지 않았습니다.
device-solve-cut-off = 솔브 도중 연결이 끊겨 시간을 알 수 없으므로 저장하지 않았습니다.
badge-searching = 찾는 중…
badge-reconnecting = 연결 끊김
badge-cube = 큐브
badge-mat = 매트
footer-time-solve = 기록 재기
smart-searching = 스마트 큐브를 찾는 중입니다. 한 면을 돌려 깨우세요.
smart-not-found = 스마트 큐브를 찾지 못했습니다. 한 면을 돌려 깨우고, 큐브에 연결된 다른 앱은 닫으세요.
smart-name-not-found = “{ $name }” 큐브를 찾지 못했습니다. 한 면을 돌려 깨우세요. 이름은 twistack devices로 볼 수 있습니다.
smart-cannot-connect = { $name }에 연결하지 못했습니다: { $reason }. 큐브에 연결된 다른 앱을 닫고 다시 해 보세요.
smart-unknown-protocol = { $name }은(는) twistack이 읽을 수 있는 큐브가 아닙니다.
smart-wrong-key = { $name }을(를) 읽으려면 MAC 주소가 필요합니다. 제조사 앱에서 찾아 이렇게 입력하세요: { $command } AB:CD:EF:12:34:56
smart-no-answer = { $name }이(가) 상태를 알려 주지 않습니다. 충전하고 한 면을 돌린 뒤 다시 연결하세요.
smart-cut-off = 큐브 연결이 끊겼습니다. 한 면을 돌려 깨우면 다시 연결됩니다.
smart-none = 연결된 스마트 큐브가 없습니다. :connect로 찾습니다.
smart-is-recording = 녹화 파일은 맞춰진 상태로 표시할 수 없습니다.
smart-marked-solved = 이제 큐브를 맞춰진 상태로 봅니다.
smart-battery-low = 큐브 배터리가 { $charge }% 남았습니다.
smart-lost = 큐브의 회전 { $count }개를 놓쳤습니다.
smart-lost-some = 큐브의 회전 일부를 놓쳤습니다.
smart-delayed = 큐브의 마지막 회전이 오지 않았습니다. 아무 면이나 돌리면 함께 옵니다.
smart-awaiting-state = 큐브가 상태를 알려 주기를 기다리는 중…
smart-mirror = 실제 큐브와 다른가요? 큐브를 맞춘 뒤 :mark-solved를 쓰세요.
smart-virtual-running = 가상 큐브를 푸는 동안에는 스마트 큐브를 보여 주지 않습니다.
smart-only-3x3 = 스마트 큐브는 시간으로 겨루는 3x3 종목만 잽니다.
smart-times = 스마트 큐브
smart-scramble = { $hold } 상태로 잡고 섞으세요.
smart-from-here = 지금 상태의 큐브에서 시작하는 회전입니다. { $hold }.
smart-turn-back = 잘못 돌렸습니다. 되돌리려면: { $moves }
smart-back-to-route = 위의 회전을 이어 가려면 먼저 { $moves }을(를) 돌리세요.
smart-ready = 다 섞었습니다. 첫 회전에 시간이 시작됩니다.
smart-ready-blind = 다 섞었습니다. { $key } 키로 시작합니다.
smart-solving = 큐브가 맞춰지면 시간이 멈춥니다.
smart-scramble-first = 먼저 큐브를 섞으세요.
smart-starts-clock = 다 섞은 뒤 첫 회전에 시간이 시작됩니다. :disconnect로 키보드로 돌아갑니다.
smart-stops-clock = 아직 맞춰지지 않았습니다. 실제로는 맞춰졌다면 Esc를 누르고 :mark-solved를 쓰세요.
smart-first-turn-lost = 첫 회전의 시각을 놓쳐서 그 솔브는 저장하지 않았습니다.
smart-last-turn-lost = 마지막 회전의 시각을 놓쳐서 그 솔브는 저장하지 않았습니다.
smart-stored-without-moves = 회전 일부를 놓쳤습니다. 시간은 정확하며, 회전 없이 저장했습니다.
smart-set-up-title = 큐브 섞기
smart-set-up = 큐브가 이 수업의 단계를 이미 지났습니다. 아래 회전으로 준비하세요. { $hold }.
smart-or-mix = 직접 섞은 뒤 { $key } 키를 눌러도 됩니다.
smart-past-stage = 아직 이 수업의 단계를 지난 상태입니다. 더 섞으세요.
smart-begin = { $key } 키로 시작합니다. 큐브를 돌리면 화면이 따라옵니다.
smart-cannot-sense = 큐브는 이 동작을 감지하지 못합니다. { $hold } 상태로 잡고 { $key } 키를 누르세요.
smart-turn-back-by-hand = 화면의 회전을 큐브에서 직접 하세요.
smart-undo-title = 되돌리기
smart-half-done = 절반을 돌렸습니다. 같은 방향으로 90도 더 돌리세요.
smart-unplaced-loss = 놓친 회전이 처음이나 마지막일 수 있어서 그 솔브는 저장하지 않았습니다.
smart-undo-by-hand = 큐브를 되돌리세요:
smart-make-move = 큐브에서 이 회전을 하면 다음 회전이 나옵니다.
smart-wrong-turn = { $wanted } 대신 { $made } 회전을 했습니다. 화면의 회전으로 바로잡습니다.
smart-undoes-mistake = 잘못 돌린 것을 되돌리는 회전입니다.
smart-solved = 큐브가 맞춰졌습니다. 다시 섞으면 여기에 풀이가 나옵니다.
smart-drill = { $hold } 상태로 잡으세요. 큐브는 맞춰져 있지 않아도 됩니다.
smart-drill-restarted = 회전을 놓쳐서 다시 시작합니다. 실패로 치지 않습니다.
smart-drill-untimed = 회전의 시각을 놓쳐서 그 케이스는 저장하지 않았습니다.
mat-searching = 매트 신호를 기다립니다. 매트를 켜고 연결한 뒤 입력 음량을 올리세요.
mat-silent = 매트 신호가 끊겼습니다. 전원과 케이블을 확인하세요.
mat-times = 매트
mat-starts-clock = 매트가 시간을 시작합니다. :disconnect로 키보드로 돌아갑니다.
mat-stops-clock = 매트가 시간을 멈춥니다.
mat-was-reset = 매트가 멈추기 전에 초기화되어 저장하지 않았습니다.
bluetooth-missing = { $system ->
        [linux] 블루투스를 찾지 못했습니다. 어댑터를 꽂고 BlueZ를 설치한 뒤 시작하세요: sudo systemctl start bluetooth
       *[other] 블루투스를 찾지 못했습니다. 블루투스 4.0 이상의 어댑터를 꽂으세요.
    }
bluetooth-off = { $system ->
        [linux] 블루투스가 꺼져 있습니다. 시스템 설정에서 켜거나 이 명령을 쓰세요: bluetoothctl power on
       *[other] 블루투스가 꺼져 있습니다. 시스템 설정에서 켜세요.
    }
bluetooth-denied = { $system ->
        [linux] 블루투스 권한이 없습니다. 그룹에 가입하고 다시 로그인하세요: sudo usermod -aG bluetooth $USER
        [macos] 터미널에 블루투스 권한이 없습니다. 시스템 설정의 개인정보 보호 및 보안, Bluetooth에서 허용하세요.
       *[other] 블루투스 권한이 없습니다. 시스템의 개인 정보 설정에서 허용하세요.
    }
bluetooth-failed = 블루투스 오류: { $reason }. 블루투스를 껐다 켜고 다시 해 보세요.
sound-no-recorder = 매트 신호를 들으려면 arecord가 필요합니다. alsa-utils 패키지를 설치하세요.
sound-no-input = { $system ->
        [linux] 쓸 수 있는 소리 입력이 없습니다({ $reason }). 마이크 단자나 USB 사운드 카드를 연결하세요. 목록은 twistack devices로 봅니다.
       *[other] 쓸 수 있는 소리 입력이 없습니다({ $reason }). 입력 장치를 연결하고, 시스템의 개인 정보 설정에서 터미널의 마이크 사용을 허용하세요.
    }
serial-denied = { $system ->
        [linux] { $port } 권한이 없습니다. 그룹에 가입하고 다시 로그인하세요: sudo usermod -aG dialout $USER
       *[other] { $port } 포트를 열 수 없습니다. 이 포트를 쓰는 다른 프로그램을 닫으세요.
    }
serial-failed = { $port }: { $reason }. 어댑터를 꽂으세요. 포트 목록은 twistack devices로 봅니다.
recording-too-large = 녹화 파일은 { $limit }까지입니다.
recording-malformed = 스마트 큐브의 JSON 녹화도, 매트의 WAV 파일도 아닙니다({ $reason }).
recording-unknown-protocol = “{ $id }” 프로토콜은 알 수 없습니다.
recording-bad-entry = traffic의 { $number }번째 항목을 읽을 수 없습니다. t, op, UUID, data를 확인하세요.
recording-sample-rate = 샘플링 레이트가 { $rate } Hz입니다. { $least }에서 { $most } 사이여야 합니다.
recording-wrong-key = 큐브 상태가 담긴 패킷이 없습니다. 키가 틀린 것 같으니 “mac”의 MAC 주소를 확인하세요.
recording-no-signal = 이 녹음에서는 매트 신호가 들리지 않습니다.
recording-is-no-device = 이미 녹화 파일입니다. 큐브 이름이나 직렬 포트, 또는 mat을 쓰세요.
recording-exists = { $file } 파일이 이미 있습니다. 다른 이름을 쓰세요.
recording-until = Ctrl+C를 누르거나 { $minutes }분이 지날 때까지 기록합니다.
recording-empty = 기록된 것이 없습니다.
recording-saved = { $file }에 저장했습니다.
devices-cube = { $maker } 스마트 큐브
devices-sound = 소리 입력(매트용)
devices-serial = 직렬 포트(매트용)
devices-cut-off = 장치 연결이 끊겼습니다.
devices-state = 상태: { $facelets }
devices-battery = 배터리: { $charge }%

## Finding algorithms

find-needs-small-cube = 공식 찾기는 2x2와 3x3에서만 됩니다.
find-goal-not-for-2x2 = 2x2에는 “{ $goal }” 목표가 없습니다. face, faces, layer, solved 중에서 고르세요.
find-bad-turns = “{ $found }”은(는) 이 큐브의 층 목록이 아닙니다. RUF나 RrUM처럼, 큐브 회전 없이 쓰세요.
find-already-reached = 그 셋업 뒤에는 “{ $goal }” 목표가 이미 이루어져 있습니다.
find-impossible = { $layers }만으로는 제자리에 갈 수 없는 조각이 있어 이 케이스를 풀 수 없습니다. 층을 더 허용하세요.
find-not-found = { $layers }로는 공식을 찾지 못했습니다. 공식이 없거나 약 20수보다 깁니다. 층을 더 허용하세요.
effort-needs-small-cube = 난이도는 2x2와 3x3에서만 매깁니다.
find-title = { $case } · 쉬운 순서
find-heading = 난이도
find-in-use = 사용 중
find-legend = 난이도는 돌리기 힘든 정도입니다. U 한 번이 1.0입니다.

## Blindfold

memo-edges = 엣지
memo-corners = 코너
memo-flips = 플립
memo-twists = 트위스트
memo-parity = 패리티
memo-parity-yes = 있음
memo-parity-no = 없음
memo-scheme-note = 위 { $top }, 앞 { $front } 기준 · 버퍼 { $buffers } · :memo-hold, :buffers로 변경
memo-unreadable = { $count }줄을 읽지 못했습니다.
bad-buffers = 엣지와 코너를 버퍼 스티커의 면부터 쓰세요. 예: UF,UFR 또는 UR,LUB
bad-memo-letters = 서로 다른 글자 24개를 Speffz 순서로 쓰거나, 엣지 24개와 코너 24개를 쓰세요. 글자가 없는 스티커는 _로 씁니다.
bad-memo-hold = 암기할 때 잡는 방향으로, 위의 색과 그 옆에 있는 앞의 색을 쓰세요. 예: yellow-red
memo-type-yours = 자기 암기를 입력해 확인하세요
memo-cube-number = 큐브 { $count }개 중 { $number }
memo-line-too-long = 암기 한 줄은 { $limit }자까지입니다.
memo-right = 맞습니다.
memo-right-so-far = 여기까지 맞습니다.
memo-right-swapped = 패리티 때문에 { $pieces }를 바꾼 암기입니다.
memo-right-misoriented = 제자리에서 돌아간 조각 { $count }개가 남습니다.
memo-wrong-letter = { $number }번째 글자는 { $typed }이(가) 아니라 { $right }입니다. { $place }의 스티커를 읽으세요.
memo-wrong-break = { $number }번째 글자 { $typed }이(가) 틀렸습니다. { $first }처럼 안 맞은 조각에서 새 사이클을 시작하세요.
memo-too-long = { $number }번째 글자 { $typed }은(는) 필요 없습니다.
memo-next-letter = 덜 끝났습니다. 다음은 { $next }입니다.
memo-next-break = 덜 끝났습니다. { $first } 등에서 시작하는 사이클이 남았습니다.
dnf-title = 실패한 이유
dnf-move-reversed = { $number }번째 회전의 방향이 반대였습니다. { $right } 대신 { $made }.
dnf-move-extra = { $number }번째 회전 { $made }은(는) 필요 없었습니다.
dnf-move-missed = 회전을 빠뜨렸습니다. { $number }번째 다음의 { $right }.
dnf-move-wrong = { $number }번째 회전이 틀렸습니다. { $right } 대신 { $made }.
dnf-pair-reversed = { $right } 쌍을 { $made }로 거꾸로 했습니다.
dnf-pairs-swapped = { $right } 두 쌍의 순서를 바꿔서 했습니다.
dnf-letters-missed = { $right }을(를) 빠뜨렸습니다.
dnf-letters-extra = { $made }은(는) 암기에 없는데 실행했습니다.
dnf-letters-wrong = { $made }이(가) 틀렸습니다. { $right }이어야 합니다.
dnf-unfinished = 글자는 맞았지만 { $next } 앞에서 멈췄습니다.
dnf-parity = 패리티를 빠뜨렸습니다. 엣지 둘과 코너 둘이 바뀌어 있습니다.
dnf-misoriented = 플립이나 트위스트를 빠뜨렸습니다: { $pieces }.
dnf-broken-algorithm = { $number }번째 회전에서 시작한 공식을 끝내지 못했거나 둘 이상의 회전이 틀렸습니다.
dnf-other-buffers = 설정과 다른 버퍼를 쓰는 공식입니다. :buffers UR,LUB처럼 자기 버퍼를 알려 주세요.
dnf-unknown = 회전, 쌍, 패리티 하나로는 설명되지 않습니다.
event-has-no-cross = 이 종목은 크로스로 풀지 않습니다. 시도 하나를 :review로 살펴보세요.
tracing-title = 트레이싱
tracing-yours = 내 암기
tracing-answer = 정답 예 · { $time } 걸림
tracing-task = 버퍼에서 시작하세요. 그 스티커가 갈 자리의 글자를 입력하고, 그 자리에 있는 스티커로 이어 갑니다. 새 사이클은 어떤 순서로 시작해도 됩니다.
tracing-recent = 최근 { $count }개 중 { $right }개 정답, 평균 { $mean }

## Fewest moves

fmc-normal = 노멀
fmc-inverse = 인버스
fmc-time-left = 연습장 · { $time } 남음
fmc-best-so-far = 지금까지 최소 { $moves }수
fmc-solved-here = { $moves }수로 맞췄습니다. 새 줄에서 :submit으로 제출하거나 더 찾아보세요.
fmc-worksheet-guide =
    한 줄에 한 단계씩 쓰세요.
    R U F // 빗금 뒤는 메모
    (R U)는 인버스 스크램블에서 한 회전
    R * U는 인서션 자리 표시
    { "*" } = [R, U]는 그 인서션
    빈 줄 다음은 새로운 시도입니다.
    :submit으로 가장 짧은 풀이를 제출합니다.
fmc-worksheet-limit = 연습장은 { $characters }자씩 { $lines }줄까지입니다.
fmc-no-help = 시도 중에는 도움이 없습니다. 끝난 뒤 리뷰에서 놓친 것을 볼 수 있습니다.
no-fmc-attempt = 진행 중인 최소 회전 시도가 없습니다.
fmc-pasted = 붙여 넣은 풀이
fmc-yours = 내 풀이
fmc-handed-in = 제출한 풀이
fmc-insertions = { $length }수 { $left } 스켈레톤의 최선 인서션
fmc-no-insertion = { $limit }수 이하의 인서션 하나나 3-사이클 둘로는 { $left } 스켈레톤을 끝낼 수 없습니다
fmc-missed-eos = 놓친 짧은 EO ({ $count }개 중 { $found }개 찾음)
fmc-drs-from-your-eo = 내 EO { $moves } 다음의 최단 DR
fmc-missed-drs = 놓친 짧은 DR (EO 포함)
fmc-computers = 같은 단계로 푼 풀이
fmc-legend = 괄호는 인버스에서 한 회전입니다. (8-3/25)는 8수, 3수 상쇄, 합계 25수입니다.
