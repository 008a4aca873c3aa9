back = Back
cancel = Cancel
close = Close
dismiss = Dismiss
try_again = Try again
tab_title = { $screen } · Triptych
result_label = Result
help_title = How to play
help_shortcuts = Keyboard shortcuts
copied = Copied to the clipboard.
copy_title = Copy this
copy_label = Text to copy
download_refused = This browser would not start the download. Nothing was changed.
# Only forge needs these. The page's lists come from the browser.
list_end = { $first } and { $last }
alternatives_end = { $first } or { $last }
