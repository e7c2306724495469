name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: 0
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked
      - run: cargo run --locked -- doctor

      - name: Pipes and redirects in cmd
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          echo "R U" | target\debug\twistack solve > solution.txt || exit /b 1
          findstr /c:"U' R'" solution.txt

      - name: Pipes and redirects in Windows PowerShell
        if: runner.os == 'Windows'
        shell: powershell
        run: |
          $twistack = "target\debug\twistack"
          if (("R U" | & $twistack solve) -ne "U' R'") { exit 1 }
          $comment = "$([char]0xC5F0)$([char]0xC2B5)"
          "{""session1"":[[[0,12340],""R U"",""$comment"",1700000000]]}" > first.txt
          & $twistack import first.txt --event 333
          foreach ($format in "cstimer", "csv") {
            & $twistack export --format $format > saved.txt
            $saved = Get-Content saved.txt -Raw
            if (-not ($saved.Contains($comment) -or $saved.Contains("\uc5f0\uc2b5"))) { exit 1 }
          }
