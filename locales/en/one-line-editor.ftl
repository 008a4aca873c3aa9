## Tools and their options

line_untitled = Untitled
line_editor_board = Board. Press question mark for the keys.
line_tools = Tools
line_tool =
    { $tool ->
       *[select] Select
        [dot] Dot
        [shape] Shape
        [red] Red
        [start] Start
        [number] Number
        [key] Key
        [gate] Gate
        [twice] Twice
        [one-way] One-way
    }
line_rule_tools = Rules
line_reverse = Reverse
line_outline =
    { $outline ->
       *[square] Square
        [bar] Bar
        [triangle] Triangle
        [hexagon] Hexagon
        [elbow] Elbow
        [free] Draw
    }
line_play_test = Play
line_undo = Undo
line_redo = Redo
line_zoom = Zoom
line_show_line = Show the line
line_duplicate = Duplicate
line_delete = Delete
line_snap = Snap
line_corners = Corners
line_turn = Turn
line_final = Final
line_remove = Remove
line_done = Done
line_finish = Finish
line_no_start = No start
line_prompt_select = Tap something on the board to change it.
line_prompt_corner = Drag a corner, or a plus to add one.
line_prompt_dots = Tap the board to add a dot.
line_prompt_sketch = Tap each corner, then the first again.
line_prompt_start = Tap where the line should start.
line_too_many_elements = A level can hold { $limit } elements.
line_too_many_corners = An outline can have { $limit } corners.
line_too_many_keys = A level can have { $limit } different keys.
line_too_few_corners = An outline needs at least three corners.
line_board_sides = A side of the board must be from { $least } to { $most }.
line_focus_tool = { $tool } tool
line_focus =
    { $what ->
       *[cursor] Cursor
        [corner] Corner
        [dot] Dot
        [red] Red area
        [shape] Shape
        [final] Final shape
        [one-way] One-way
    }, { $x } across, { $y } down
line_focus_with_rules = { $place }. { $rules }
line_focus_number = Number { $number }.
line_focus_key = Key { $name }.
line_focus_gate = Gate, opened by key { $name }.
line_focus_twice = Two visits.
line_focus_way =
    { $way ->
       *[down] It leads down.
        [up] It leads up.
        [left] It leads left.
        [right] It leads right.
    }

## Help

line_editor_help_tools = Pick a tool and tap the board. With Shape or Red, drag to draw it out at any size.
line_editor_help_select = With Select, drag a thing to move it and its handles to resize it. Corners lets you drag each corner, or add one at the middle of an edge. Tap again to reach what lies beneath.
line_editor_help_rules = Under Rules, tap a dot to number it or make it a key, a red area to make it a gate, or a shape to ask for two visits. Tap again to change it back. Drag to draw a one-way, and tap it to reverse it.
line_editor_help_snap = Things snap to the grid and to each other, so shapes can share an edge. Pinch or scroll to zoom.
line_editor_help_solver = After each change the solver says whether the level can be won.
line_keys_tools = 1 to 5
line_keys_rule_tools = 6 to 9, 0
line_keys_space = Space
line_keys_cycle = N, Shift + N
line_keys_delete = Delete
line_keys_escape = Escape
line_keys_undo = Ctrl + Z, Ctrl + Y
line_pick_tool = Pick a tool
line_pick_rule_tool = Pick Number, Key, Gate, Twice or One-way
line_change_rule = Number a dot, make red a gate, ask for two visits, or reverse a one-way
line_toggle_key = Make a dot a key
line_move_selection = Move the selection or the cursor
line_use_tool = Use the tool, or add a corner
line_resize = Resize
line_cycle = Next or previous element or corner
line_let_go = Let go
line_undo_redo = Undo, redo
line_try_it = Play-test

## The verdict

line_verdict = Verdict
line_checking = Checking…
line_empty = Empty board
line_empty_detail = Add a dot or a shape.
line_needs_fix = Needs a fix
line_crosses_itself = This outline crosses itself.
line_no_inside = This outline has no inside.
line_gate_lacks_key = This gate has no key. Add one with Key, under Rules.
line_arrow_lacks_length = The ends of this one-way are in the same place.
line_nothing_to_do = No goal yet
line_invalid = The level cannot be played: { $cause }.
line_solvable = Solvable
line_tight = Too tight
line_tight_detail = It has a solution, but a finger needs more room.
line_unsolvable = Unsolvable
line_unknown = Unknown
line_unknown_detail = The solver could not try every route.
line_dot_off_board = This dot is off the board.
line_dot_in_red = This dot is covered by red.
line_dot_walled_in = This dot is walled in.
line_shape_off_board = This shape is off the board.
line_shape_in_red = This shape is covered by red.
line_shape_walled_in = This shape is walled in.
line_finals_apart = The line cannot end in all of these shapes, because they do not overlap.
line_dead_ends = Each of these is a dead end, and a line has only two ends.
line_no_room = Red covers the whole board.
line_no_route = Every route misses something or goes back into a shape.
line_nothing_to_visit = There is no dot or shape for the line to visit.
line_rule_at_fault =
    { $rule ->
       *[order] No line can take these numbers in order.
        [gate] No line reaches the keys before their gates.
        [twice] No line can visit these shapes twice.
        [one-way] Every route goes against one of these arrows.
    }

## Saving, and starting another level

line_menu = Name, save and share
line_menu_title = This level
line_name = Name
line_board_width = Board width
line_board_height = Board height
line_save = Save
line_save_first_time = Save in My levels
line_save_as_new = Save as new
line_save_choice = Save replaces “{ $name }” in My levels. Save as new keeps both.
line_saving = Saving once the solver has answered…
line_saved = Saved in My levels.
line_saved_as_new = Saved in My levels as a new level.
line_not_saved = The level was not saved. { $cause }
line_cannot_save_yet = It cannot be saved or shared yet. { $cause }
line_nothing_to_play = There is nothing to play yet. { $cause }
line_only_in_memory = My levels could not be stored, so this lasts only until you leave. Export to keep it.
line_full = My levels is full: it holds { $levels } levels or { $megabytes } MB. Export and delete some to make room.
line_overwrite_title = Replace “{ $name }”?
line_overwrite = My levels has another version of this level. Replace it, or keep both.
line_unsaved_title = Replace your draft?
line_unsaved = “{ $name }” has changes that are not in My levels.
line_keep_editing = Keep editing
line_replace = Replace
line_save_it_first = Save it first
line_new_level = New level
line_blank_board = Blank board
line_from_copy = Or start from a copy

## My levels

line_no_levels = No levels yet. Make one in the editor, or import a file.
line_open_editor = Open the editor
line_show_more = Show more
line_rating = Difficulty { $difficulty }
line_rating_unknown = Difficulty unknown
line_options_for = Options for { $name }
line_saved_level = Saved level
line_edit = Edit
line_share_link = Share link
line_export = Export
line_export_all = Export all
line_delete_title = Delete this level?
line_delete_warning = “{ $name }” will be gone from My levels. Links you have shared keep working.
line_drafts = Drafts from a backup
line_edit_named = Edit { $name }
line_delete_named = Delete { $name }
line_delete_draft_title = Delete this draft?
line_delete_draft_warning = “{ $name }” will be gone from this device.
line_import = Import levels
line_import_hint = A JSON file with one level or many
line_reading = Reading the file…
line_added =
    { $count ->
        [0] Nothing was added.
        [one] Added { $count } level.
       *[other] Added { $count } levels.
    }
line_already_there =
    { $count ->
        [one] { $count } was already in My levels.
       *[other] { $count } were already in My levels.
    }
line_did_not_fit = { $count } did not fit.
line_not_imported = That file was not imported: { $cause }.
line_skipped = Skipped { $entry }.
line_skipped_more = Skipped { $count } more.

## Playing a saved or a shared level

line_play_game = Play One Line
line_not_in_my_levels = This level is not in My levels here. To pass one on, use its Share link.
line_warning_unsolvable = This level cannot be solved.
line_warning_tight = This level may be too tight for a finger.
line_link_incomplete = This link is incomplete: its end was cut off. Ask for it again, and copy all of it.
line_link_damaged = This link is damaged: part of it has changed on the way. Ask for it again.
line_link_too_large = This link holds more than any level can.
line_link_newer = This link was made by a newer version of Triptych. Update the app to open it.
line_link_invalid = The level in this link cannot be played: { $cause }.

## Why a file or a level is refused. Each cause follows a colon, and a field keeps its name.

line_file_too_large = it is larger than the limit of { $megabytes } MB
line_file_too_many = it has { $count } levels, and the limit is { $limit }
line_file_empty = it holds no levels
line_file_cut_off = it is not valid JSON, because its end is missing
line_file_not_json = it is not valid JSON at line { $line }, column { $column }
line_in_level = level { $id }: { $cause }
line_in_entry = entry { $place }: { $cause }
line_in_element = element { $id }: { $cause }
line_fault_not_a_level = it is not a level, which has an “id”, a “name”, a board and “elements”
line_fault_repeated = it has the same field twice
line_fault_missing = “{ $field }” is missing
line_fault_number = “{ $field }” must be a number, with no quotation marks
line_fault_text = “{ $field }” must be text in quotation marks
line_fault_flag = “{ $field }” must be true or false
line_fault_list = “{ $field }” must be a list in square brackets
line_fault_point = “{ $field }” needs numbers for “x” and “y”
line_fault_element_id = entry { $place } of “elements” needs a whole number as its “id”
line_fault_type = “type” must be dot, shape, red-area or one-way, and not “{ $name }”
line_fault_unknown_rule = “{ $field }” is not a rule that this version knows
line_fault_misplaced_rule = “{ $field }” is a rule for another type of element
line_fault_id = “id” must be a positive whole number
line_fault_name = the name must have 1 to { $limit } characters
line_fault_difficulty = “difficulty” must be from 1 to 5
line_fault_board = “boardWidth” and “boardHeight” must be positive, from 0.001 to 1,000,000
line_fault_no_elements = it has no elements
line_fault_elements = it has { $count } elements, and the limit is { $limit }
line_fault_all_vertices = it has { $count } vertices in all, and the limit is { $limit }
line_fault_path = “solutionPath” has { $count } points, and the limit is { $limit }
line_fault_far = a coordinate is beyond the limit of 1,000,000
line_fault_same_id = another element has the same id
line_fault_radius = its radius must be positive, and at most 1,000,000
line_fault_few_vertices = it needs at least 3 different vertices
line_fault_vertices = it has { $count } vertices, and the limit is { $limit }
line_fault_flat = its vertices are all in line, so it has no area
line_fault_crosses = its outline crosses itself
line_fault_order = “order” must be a whole number from 1 to { $limit }
line_fault_same_order = another dot has the number { $order } too
line_fault_key_name = the name of a key must have 1 to { $limit } characters
line_fault_no_key = no dot has the key “{ $name }” that opens this gate
line_fault_visits = “visits” must be 1 or 2
line_fault_no_length = “from” and “to” are the same point
