back = Back
cancel = Cancel
close = Close
dismiss = Dismiss
try_again = Try again
tab_title = { $screen } · Triptych
result_label = Result
help_title = How to play
help_shortcuts = Keyboard shortcuts
# A key of a shortcut, as this language's keyboards name it.
key_name =
    { $key ->
        [Ctrl] Ctrl
        [Alt] Alt
        [Shift] Shift
        [Space] Space
       *[other] { $key }
    }
copied = Copied to the clipboard.
copy_title = Copy this
copy_label = Text to copy
download_refused = This browser would not start the download. Nothing was changed.
# What stands between two sentences. For nothing, write { "" }.
sentence_gap = { " " }
# What stands between the things that a screen reader says of one square, or between pieces.
comma = { ", " }
# Only forge needs these. The page's lists come from the browser.
list_end = { $first } and { $last }
alternatives_end = { $first } or { $last }
opened_file_unreadable = The system would not let Triptych read that file. Choose it here instead.
first_steps_label = First steps
first_steps_skip = Skip
