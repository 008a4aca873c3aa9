sudoku_import_title = 导入数独
sudoku_import_from = 来源
sudoku_import_from_text = 文本或文件
sudoku_import_from_typing = 手动输入
sudoku_import_reading = 读取中……
sudoku_import_text_label = 题目文本
sudoku_import_text_placeholder = 粘贴一行81个字符、链接、f-puzzles变型题、论坛里的盘面或电子表格中的几行
sudoku_import_read_text = 读取文本
sudoku_import_open_file = 打开文件
sudoku_import_file_hint = 文本、CSV、JSON、f-puzzles、.sdk、.sdx、.ss、.sdm或OpenSudoku，最大{ $megabytes } MB
sudoku_import_puzzle_count = { $count }题
sudoku_import_previous_page = 上一页
sudoku_import_next_page = 下一页
sudoku_import_page = 页码
sudoku_import_untitled = 第{ $number }题
sudoku_import_row = 第{ $line }行 · { $count }个已知数
sudoku_import_row_unreadable = 第{ $line }行 · 无法读取
sudoku_import_typed_board = 已知数
sudoku_import_clear = 清空
sudoku_import_use_typed = 使用这些已知数
sudoku_import_typing_help = 每输入一个数字就跳到下一格。按“擦除”、0或英文句点可留空。
sudoku_import_verdict_title = 导入
sudoku_import_rated = { $count }个已知数。难度分{ $rating }。最难的一步：{ $technique }。
sudoku_import_beyond_hints = { $count }个已知数。有唯一解，但难度超出了提示的能力。
sudoku_import_saved_game = 这是一局存档，已填入{ $count }个数字。
sudoku_import_play = 开始
sudoku_import_continue = 继续这一局
sudoku_import_start_afresh = 从头开始
sudoku_import_grid_as_read = 读取到的盘面
sudoku_import_game_untouched = 你的当前一局不受影响。
sudoku_import_too_large = 内容超出{ $megabytes } MB的上限。请拆分后重试。
sudoku_import_too_many = 题目数量超出{ $limit }题的上限。
sudoku_import_not_text = 这是工作簿或压缩包，不是文本。请把表格另存为CSV，或复制单元格后粘贴。
sudoku_import_nothing_found = 没有找到题目。请把81格写成一行，或写成九行、每行九格，空格用“.”或0表示。
sudoku_import_spelled =
    { $count ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
       *[other] { $count }
    }
sudoku_import_too_short = 文本第{ $line }行的题目太短：应有81格，实际只有{ $spelled }格。
sudoku_import_too_long = 文本第{ $line }行的题目太长：应有81格，实际有{ $count }格。
sudoku_import_row_count = 文本第{ $line }行的题目应有九行，实际有{ $spelled }行。
sudoku_import_row_length = 文本第{ $line }行的题目中，盘面第{ $row }行（文本第{ $row_line }行）应有九格，实际有{ $spelled }格。
sudoku_import_stray = 文本第{ $line }行的题目中，盘面第{ $row }行第{ $column }列的“{ $text }”既不是数字，也不是空格。
sudoku_import_unclear_edge = 文本第{ $line }行的题目上下都有空行，无法确定边界。请在它首行和末行的某个空格里写上0。
sudoku_import_broken_xml = XML在第{ $line }行损坏或中断。请重新导出文件。
sudoku_import_open_sudoku = 第{ $line }行的OpenSudoku题目不是完整的81格。请重新导出。
sudoku_import_sudoku_exchange = 第{ $line }行的SudokuExchange链接所含的不是81格。请重新复制完整链接，或复制题目的81个数字。
sudoku_import_sudoku_wiki = 第{ $line }行的SudokuWiki字符串不完整，或不是标准数独。请改为复制题目的81个数字。
sudoku_import_forge_unreadable = { $total }道题中有{ $count }道无法读取
sudoku_import_already_full = 这个盘面已经填满，无需再解。
sudoku_import_several_solutions = 这道题不止一个解：第{ $row }行第{ $column }列可以是{ $digits }。可能漏了已知数。
sudoku_import_too_few_clues = 这道题不止一个解：第{ $row }行第{ $column }列可以是{ $digits }。它只有{ $spelled }个已知数，而一道题至少需要{ $fewest }个。
sudoku_import_repeat = 已知数互相矛盾：{ $digit }在{ $house }中出现了两次，分别在{ $first }和{ $second }。
sudoku_import_no_digit_fits = 这道题无解：第{ $row }行第{ $column }列无数可填。
sudoku_import_fits_nowhere = 这道题无解：{ $house }中没有位置可填{ $digit }。
sudoku_import_wrong_clue = 这道题无解。请检查{ $cells }的已知数是否有误。
