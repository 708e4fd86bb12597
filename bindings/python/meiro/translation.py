"""The package's messages in Japanese. A table needs no compiler at install time, as gettext would."""

import os

JAPANESE = {
    "MEIRO_PROGRAM is {!r}, which is not a program.":
        "MEIRO_PROGRAM の {!r} はプログラムではありません。",
    "Meiro was not found. Install it, or set MEIRO_PROGRAM to its path.":
        "Meiro が見つかりません。インストールするか、MEIRO_PROGRAM にパスを設定してください。",
    "Meiro has stopped, or is too old to have `serve`.":
        "Meiro が終了したか、`serve` のない古いバージョンです。",
    "The game has been closed.": "このゲームはすでに閉じられています。",
    "A Game cannot be copied. Use save() and restore(), or looking_ahead().":
        "Game はコピーできません。save() と restore()、または looking_ahead() を使ってください。",
    "move() cannot reset its game. Make a Game of your own to train on.":
        "move() は渡されたゲームをリセットできません。学習には別の Game を作ってください。",
    "Meiro/Maze-v0 plays only mazes.": "Meiro/Maze-v0 でプレイできるのは迷路だけです。",
    "An action is a number from 0 to 3, and {!r} is not.":
        "行動は 0 から 3 の数です。{!r} は使えません。",
    "It has no function move(game).": "関数 move(game) がありません。",
    'move() returned {!r}, and not an action such as "left".':
        'move() が "left" のような行動ではなく {!r} を返しました。',
    "It took more than {:g} s.": "{:g} 秒を超えました。",
    "Its process ended.": "プロセスが終了しました。",
    "Noughts has nothing to clear, so it cannot be scored.":
        "マルバツにはクリアがないため、採点できません。",
    "Level": "ステージ",
    "Player": "プレイヤー",
    "Games": "回数",
    "Cleared": "クリア",
    "Score": "スコア",
    "Food left": "残りのエサ",
    "Ticks": "ティック",
    "Failed": "失敗",
    "Play a function move(game) on each level, beside Meiro's four bots.":
        "関数 move(game) に各ステージをプレイさせ、Meiro の 4 つのボットと比べます。",
    "A file, a pack, a folder or a game's name": "ファイル、パック、フォルダー、またはゲームの名前",
    "Games on each level (default 10)": "各ステージのプレイ回数 (既定は 10)",
    "The first game's seed (default 1)": "最初のゲームのシード (既定は 1)",
    "When a game is stopped (default 36000)": "ゲームを打ち切るティック (既定は 36000)",
    "The time for a move (default 5)": "一手の制限時間 (既定は 5)",
    "Override a rule. Repeatable": "ルールを上書きします。複数指定できます",
    "The legend of another program's maze": "ほかのプログラムの迷路の凡例",
    "Where replays go (default: replays)": "リプレイの保存先 (既定は replays)",
    "Print CSV instead of a table": "表の代わりに CSV を出力します",
    "--{} must be above 0, and at most {}.": "--{} は 0 より大きく、{} 以下にしてください。",
    "--seed must be from 0 to {}.": "--seed は 0 から {} の範囲にしてください。",
    "--set takes KEY=VALUE, such as lives=1.":
        "--set には lives=1 のように KEY=VALUE を指定します。",
    "seed {}": "シード {}",
    "The replays are in {}": "リプレイは {} にあります",
    "{} could not be loaded": "{} を読み込めませんでした",
}


def _(message: str) -> str:
    language = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return JAPANESE.get(message, message) if language.startswith("ja") else message
