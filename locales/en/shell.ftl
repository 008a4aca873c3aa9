app_name = Triptych

## Home

home_play = Play
home_continue = Continue
home_play_game = Play { $game }
home_continue_game = Continue { $game }
# It leads to a game's front page. The second is its spoken name, and must contain the first.
home_more = More
home_more_of = More of { $game }
progress_title = Progress

## Screens that are not there

screen_not_loaded_title = Not loaded
screen_not_loaded = Part of Triptych could not be loaded. Check your connection; your progress is safe.
screen_not_found_title = Page not found
screen_not_found = There is no page at this address. Your games are just as you left them.
screen_not_found_action = Go to the games

## Installing, offline play and updates

update_ready = A new version of Triptych is ready.
update_unsaved_title = Some progress is not saved
update_unsaved = It is held only in memory, and reloading would lose it. Download a backup first to keep it.
update_reload_anyway = Reload anyway
offline_ready = Ready to play offline
offline_preparing = Getting ready for offline play…
offline_interrupted = Not ready offline yet: a download failed. Triptych will keep trying.
offline_full = Not ready offline: this device has no room for the files.
offline_refused = Not ready offline: this browser, or its private mode, does not allow it.
offline_insecure = Not ready offline: that needs an address that starts with https.
offline_retry = Try now
install_action = Install
install_apple_title = Install on iPhone or iPad
install_apple_steps = In Safari, tap Share, then Add to Home Screen.
install_apple_storage = The installed app has its own storage. To bring your progress along, download a backup in Settings here, and restore it there.

## Warnings about storage

warning_blocked = Storage is blocked, so progress lasts only until this page closes.
warning_database_blocked = Storage is blocked in part: new imports last only until this page closes. Your games are still saved.
warning_full = Storage is full, so new progress is not being saved. Earlier saves are safe.
warning_newer = A save is from a newer version. It is untouched; update Triptych to use it and to save again.
warning_backup = Download a backup
warning_damaged = Your saved { $name } could not be read. { $cause } A copy of the original is kept.
warning_partly_damaged = Part of your saved { $name } could not be read. { $cause } A copy of the original is kept.
warning_original = Download the original
warning_dismiss = Dismiss

## Settings

settings_title = Settings
settings_all_games = All games
settings_each_game = Each game’s settings
settings_sudoku_note = Candidates, timer, colours and keys
settings_chess_note = Board, pieces and the trainer
settings_line_note = How the line is drawn
settings_language = Language
# The choice that follows the browser. $language is the one that this gives, in its own words.
settings_language_automatic = Automatic ({ $language })
language_downloading = Downloading…
language_not_downloaded = { $language } could not be downloaded, so the language has not changed. Check your connection.
settings_theme = Theme
settings_theme_system = System
settings_theme_light = Light
settings_theme_dark = Dark
settings_sound = Sound
settings_vibration = Vibration
settings_vibration_hint = On phones that allow it

## About

about_title = About
about_version = Triptych { $version }
about_privacy = Three puzzle games that work offline. There is no account and no tracking, and your progress never leaves this device.
about_licence = Triptych is free software under the GNU General Public License, version 3 or later. It comes with no warranty.
about_read_licence = Read the licence
about_languages = Languages
about_translations = Triptych was written in English. Every other language is model-translated, and may have mistakes.
about_translating = To correct one, edit its folder under “locales” in Triptych’s source. To add one, add a folder: it takes no code. The manual’s page “Translations” has the steps.
about_credits = Credits
about_all_libraries = All libraries and their licences
credit_pieces = Chess pieces
credit_pieces_source = Colin M. L. Burnett, GPL-2.0-or-later, from Lichess’s chessground
credit_more_pieces = Celtic and Spatial pieces
credit_more_pieces_source = Maurizio Monge, MIT (github.com/maurimo/chess-art), from Yoann Le Montagner’s Kokopu-React, LGPL-3.0-or-later
credit_engine = Chess engine
credit_engine_source = Stockfish by the Stockfish developers, built for browsers by Nathan Rugg and Chess.com, GPL-3.0. Source: github.com/nmrugg/stockfish.js
credit_rules = Chess rules
credit_rules_source = shakmaty by Niklas Fiekas, GPL-3.0-or-later
credit_puzzles = Chess puzzles
credit_puzzles_source = Mined from games played on Lichess (CC0) and from engine games, and checked with Stockfish
credit_chess_ratings = Chess ratings
credit_chess_ratings_source = A model fitted to the Lichess puzzle database, CC0
credit_sudoku_ratings = Sudoku ratings
credit_sudoku_ratings_source = On the scale of Nicolas Juillerat’s Sudoku Explainer
credit_font = Titles
credit_font_source = Fraunces by Undercase Type, OFL-1.1
credit_interface = Interface
credit_interface_source = Leptos, MIT
credit_messages = Messages
credit_messages_source = Fluent by Mozilla, Apache-2.0
