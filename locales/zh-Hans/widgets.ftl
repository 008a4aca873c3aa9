back = 返回
cancel = 取消
close = 关闭
dismiss = 知道了
try_again = 重试
tab_title = { $screen } · Triptych
result_label = 结果
help_title = 玩法
help_shortcuts = 键盘快捷键
key_name =
    { $key ->
        [Ctrl] Ctrl
        [Alt] Alt
        [Shift] Shift
        [Space] 空格
       *[other] { $key }
    }
copied = 已复制到剪贴板。
copy_title = 请复制以下内容
copy_label = 要复制的文本
download_refused = 浏览器未能开始下载。未做任何更改。
sentence_gap = { "" }
comma = ，
list_end = { $first }和{ $last }
alternatives_end = { $first }或{ $last }
opened_file_unreadable = 系统不允许Triptych读取该文件。请改在这里选择它。
first_steps_label = 新手引导
first_steps_skip = 跳过
