worker_not_loaded = The background worker could not be loaded. Your progress is safe; check your connection and try again.
worker_no_pack = This needs a pack that is not on this device yet. Nothing was changed; connect to the internet and try again.
worker_crashed = The background worker stopped unexpectedly. Your progress is safe; please try again.
worker_took_too_long = The background worker stopped, because it took too long. Your progress is safe; please try again.

database_unavailable = This browser’s database would not open. What is in it is safe; try again in a moment.
database_full = This browser’s storage is full. What was saved before is safe.
database_busy = An import, a backup or a restore is under way, here or in another tab. Try again when it has finished.
database_failed = This browser’s database failed. What was saved before is safe; please try again.

file_unreadable = The file could not be read. It may have been moved or changed.
file_too_large = That file is larger than the limit of { $megabytes } MB.

fetch_offline = Could not load the puzzles. Check your connection and try again.
fetch_refused = Could not load the puzzles: the server answered { $status }.

save_not_json = It is not valid JSON.
save_damaged = Something that it needs is missing or wrong.
save_damaged_at = The part “{ $path }” is not valid.
save_newer = It was saved by a newer version of Triptych (format { $version }).
