## Settings: your data

data_title = Your data
data_introduction = Everything stays on this device. A backup is one file that holds it all, to keep or to take to another device.
data_here = On this device
data_nothing = Nothing yet.
data_not_counted = Imported collections and older records are not counted here. { $cause }
data_in_use = { $kilobytes } KB in use, with the app itself.
data_protected = Protected: the browser will not clear it to make room.
data_not_protected = Not protected: the browser may clear it to make room. Installing the app helps.
data_damaged_copy = Damaged save: { $key }
data_download_copy = Download the original
data_delete_copy = Delete this copy

## Home

reminder_title = Keep your progress
reminder_text = This browser may clear it: Safari does after seven days away. Installing Triptych helps, and a backup keeps it for good.

## Backups

backup_download = Download a backup
backup_working = Making the backup…
backup_last = Last backup: { $date }
backup_never = No backup has been made on this device yet.
backup_not_made = The backup could not be made. { $cause }
backup_partial = This backup is incomplete: it lacks your imported chess collections and older records. { $cause }

## Restoring

restore_title = Restore a backup
restore_choose = Choose a backup file
restore_choose_hint = You will see what it holds before anything changes
restore_reading = Reading the backup
restore_working = Restoring a backup…
restore_holds = This backup holds:
restore_holds_from = This backup from { $date } holds:
restore_holds_nothing = No progress in any game.
restore_replace = Replace what is here
restore_replace_hint = Off, the two are merged: nothing is lost, and this device keeps its settings. On, whatever the backup lacks is erased.
restore_merge_action = Merge into my games
restore_replace_action = Erase and restore
restore_done = Backup restored.
restore_done_in_part = Only part of the backup is in. Your data, in Settings, says what is missing.
restore_failed = { $cause } Nothing was changed.
restore_uncertain = { $cause } The restore may not have finished; restoring the same file again is safe.
restore_report = What came in
restore_report_close = Close the report
restore_nothing_new = Nothing new: it was all here already.
restore_merge_only = It can only be merged, so that nothing that it lacks is erased.
restore_gap_partial = This backup is incomplete: it was made while imported chess collections and older records could not be read.
restore_gap_collections =
    { $count ->
        [one] The collection { $titles } is damaged in this backup, and is left out.
       *[other] The collections { $titles } are damaged in this backup, and are left out.
    }
restore_gap_title = “{ $title }”
restore_gap_entries =
    { $count ->
        [one] One entry of older records is damaged in this backup, and is left out.
       *[other] { $count } entries of older records are damaged in this backup, and are left out.
    }
restore_gap_not_saved = Not all of it could be saved, and the rest lasts only until this page closes. Keep the file.
restore_undone = A restore was interrupted, and has been undone. Everything is as it was before.
restore_interrupted_title = A restore was interrupted
restore_interrupted = Triptych has to check whether it finished, and undo it if not. It could not do that just now.
restore_give_up = Go on without checking
restore_give_up_hint = If you go on without checking, your games may be partly the backup’s and partly your own. Restoring the same file again puts that right.

backup_error_not_a_backup = That file is not a Triptych backup.
backup_error_newer = That backup is from a newer version of Triptych. Update the app to restore it.
backup_error_cut_short =
    { $count ->
        [one] That backup is incomplete: it ends after one entry.
       *[other] That backup is incomplete: it ends after { $count } entries.
    }
backup_error_entry_too_large = Entry { $number } of that backup is larger than the limit of { $megabytes } MB.
backup_error_saves_too_large = That backup’s saves pass the limit of { $megabytes } MB.
backup_error_damaged_entry = Entry { $number } of that backup is damaged.
backup_error_damaged_collection = In that backup, an imported chess collection is damaged.
backup_error_damaged_records = In that backup, some older records are damaged.
backup_error_unknown_key = In that backup, “{ $key }” is not something that Triptych stores.
backup_error_cancelled = It was cancelled.
backup_error_save = The { $save } in that backup cannot be read. { $cause }
backup_error_id_in_use = Another app on this site uses the name of the collection “{ $id }”. Merging brings it in under another name.
backup_error_blocked = This browser’s storage is blocked.

## Resetting

reset_section = Start again
reset_game = Reset { $game }
reset_title = Reset { $game }?
reset_warning = This erases its progress, records and settings, and anything you imported or made for it. The other games and your daily streak are kept. It cannot be undone.
reset_action = Reset
reset_done = { $game } was reset.
reset_partial = { $game } was only partly reset: its older records, and any imported collections, are still there. { $cause }
reset_not_done = { $game } was not reset. { $cause }

## What there is, or what came in

count_dailies =
    { $count ->
        [one] { $count } solved daily
       *[other] { $count } solved dailies
    }
count_sudoku_games =
    { $count ->
        [one] { $count } game in progress
       *[other] { $count } games in progress
    }
count_sudoku_records =
    { $count ->
        [one] { $count } finished game
       *[other] { $count } finished games
    }
count_sudoku_drills =
    { $count ->
        [one] { $count } drill result
       *[other] { $count } drill results
    }
count_chess_solved =
    { $count ->
        [one] { $count } solved puzzle
       *[other] { $count } solved puzzles
    }
count_chess_tries =
    { $count ->
        [one] { $count } training result
       *[other] { $count } training results
    }
count_chess_reviews =
    { $count ->
        [one] { $count } review
       *[other] { $count } reviews
    }
count_chess_sets =
    { $count ->
        [one] { $count } set for Cycles
       *[other] { $count } sets for Cycles
    }
count_chess_runs =
    { $count ->
        [one] { $count } finished run
       *[other] { $count } finished runs
    }
count_chess_collections =
    { $count ->
        [one] { $count } imported collection
       *[other] { $count } imported collections
    }
count_line_won =
    { $count ->
        [one] { $count } level won
       *[other] { $count } levels won
    }
count_line_endless =
    { $count ->
        [one] { $count } Endless win
       *[other] { $count } Endless wins
    }
count_line_own =
    { $count ->
        [one] { $count } level of your own
       *[other] { $count } levels of your own
    }
count_line_drafts =
    { $count ->
        [one] { $count } editor draft
       *[other] { $count } editor drafts
    }
count_line_over_limit =
    { $count ->
        [one] { $count } level past the limit of My levels (kept; delete some before you save another)
       *[other] { $count } levels past the limit of My levels (all kept; delete some before you save another)
    }

## The name of a save, as $name in warning_damaged and warning_partly_damaged, and $save in backup_error_save

save_name_settings = settings
save_name_dailies = daily streak
save_name_sudoku_version = Sudoku format number
save_name_sudoku_game = Sudoku game
save_name_sudoku_games = list of Sudokus in progress
save_name_sudoku_variant = Sudoku variant game
save_name_sudoku_variant_history = history of Sudoku variants
save_name_sudoku_killers = record of daily Killers
save_name_sudoku_history = Sudoku history
save_name_sudoku_archive = archived Sudoku bests
save_name_sudoku_drills = Sudoku drill results
save_name_sudoku_settings = Sudoku settings
save_name_chess_progress = chess progress
save_name_chess_settings = chess settings
save_name_chess_analysis = chess analysis board
save_name_chess_trainer = chess training record
save_name_chess_unfinished = unfinished chess puzzles
save_name_chess_runs = chess runs in progress
save_name_chess_results = chess scores and sets
save_name_line_progress = One Line progress
save_name_line_side_progress = progress in One Line’s side chapters
save_name_line_pictures = collection of One Line pictures
save_name_line_results = list of One Line results
save_name_line_resting = list of resting lines
save_name_line_settings = One Line settings
save_name_line_endless = Endless progress
save_name_line_draft = editor draft
save_name_line_own_levels = list of My levels
