sudoku_row = a linha { $number }
    .in = na linha { $number }
    .of = da linha { $number }
sudoku_column = a coluna { $number }
    .in = na coluna { $number }
    .of = da coluna { $number }
sudoku_box = o bloco { $number }
    .in = no bloco { $number }
    .of = do bloco { $number }
sudoku_hint_wrong_digit = Número errado
sudoku_hint_reveal = Revelar uma célula
sudoku_hint_skipped = Isto parte do que suas marcações já eliminam, por { $techniques }.
sudoku_cell_name_meaning = { $reason } ({ $cell } é linha { $row }, coluna { $column }.)
sudoku_look_at_house = Observe { $house }.
sudoku_look_for_digit_in = Onde cabe o { $digit } { FORM($house, "in") }?
sudoku_look_for_digit = Observe todos os lugares onde o { $digit } ainda cabe.
sudoku_look_at_cells = Veja o que cabe em { $cells }.
sudoku_look_for_wrong_digit = Um dos seus números { FORM($house, "in") } está errado.
sudoku_out_of_steps = O solucionador ficou sem passos: este sudoku exige mais do que ele sabe ensinar. Mas ele pode revelar uma célula.

sudoku_why_wrong_digit = O { $digit } em { $cell } está errado. Ele ainda não quebra nenhuma regra, mas impede que o sudoku seja concluído.
sudoku_why_clashing_digit = O { $digit } em { $cell } está errado. Ele entra em conflito com { $twins }.
sudoku_why_reveal = Nenhuma célula tem menos candidatos que { $cell }. A próxima etapa revela o número dela.
sudoku_why_full_house = Só { $cell } continua vazia { FORM($house, "in") }, então ela recebe o único número que falta.
sudoku_why_hidden_single =
    Tem de haver um { $digit } { FORM($house, "in") }. { $marked ->
        [1] O { $digit } destacado elimina
       *[other] Os { $digit } destacados eliminam
    } todas as células vazias dali, menos uma.
sudoku_why_hidden_single_by_notes =
    Tem de haver um { $digit } { FORM($house, "in") }. { $marked ->
        [0] Os passos anteriores
       *[other] Os passos anteriores e os números destacados
    } eliminam todas as células vazias dali, menos uma.
sudoku_why_naked_single = Juntos, a linha, a coluna e o bloco de { $cell } já têm oito números diferentes, e só sobra um para ela.
sudoku_why_naked_single_by_notes = Todos os números, menos um, já foram eliminados de { $cell }.
sudoku_why_intersection = Todos os lugares do { $digit } { FORM($house, "in") } ficam { FORM($crossing, "in") }. Um deles tem de ser { $digit }, então o resto { FORM($crossing, "of") } não pode ser.
sudoku_why_naked_subset =
    Juntas, { $cells } só aceitam { $digits }. São { $size ->
        [2] dois números para duas
        [3] três números para três
       *[4] quatro números para quatro
    } células, então nenhuma outra célula { FORM($houses, "of") } pode receber um deles.
sudoku_why_hidden_subset =
    { CAPITAL(FORM($house, "in")) }, os números { $digits } só cabem em { $cells }. Eles precisam dessas { $size ->
        [2] duas
        [3] três
       *[4] quatro
    } células, e ali não sobra lugar para nenhum outro número.
sudoku_why_fish =
    { $lines ->
       *[rows] Nas linhas { $base }, o { $digit } só cabe nas colunas { $cover }. Cada uma dessas linhas precisa do seu, então juntas elas fornecem o { $digit } de todas essas colunas.
        [columns] Nas colunas { $base }, o { $digit } só cabe nas linhas { $cover }. Cada uma dessas colunas precisa do seu, então juntas elas fornecem o { $digit } de todas essas linhas.
    }
sudoku_why_finned_fish =
    { $lines ->
       *[rows] Nas linhas { $base }, o { $digit } só cabe nas colunas { $cover }, exceto pela barbatana em { $fins }. Ou a barbatana tem o { $digit }, ou essas linhas fornecem o { $digit } de todas essas colunas.
        [columns] Nas colunas { $base }, o { $digit } só cabe nas linhas { $cover }, exceto pela barbatana em { $fins }. Ou a barbatana tem o { $digit }, ou essas colunas fornecem o { $digit } de todas essas linhas.
    } Sai o que seria eliminado nos dois casos.
sudoku_why_franken_fish = { CAPITAL($base) } precisam cada qual do seu { $digit }, e todos os lugares para ele ficam { FORM($cover, "in") }. Assim, o primeiro grupo fornece todos os { $digit } do segundo.
sudoku_why_finned_franken_fish = Exceto pela barbatana em { $fins }, todos os lugares do { $digit } { FORM($base, "in") } ficam { FORM($cover, "in") }. Ou a barbatana tem o { $digit }, ou o primeiro grupo fornece todos os { $digit } do segundo. Sai o que seria eliminado nos dois casos.
sudoku_why_two_links = Há dois lugares para o { $digit } { FORM($first, "in") } e dois { FORM($second, "in") }. Desses, { $a } e { $b } estão { FORM($joint, "in") }, então não podem ser ambos { $digit }. Logo, { $start } ou { $end } tem de ser, e nenhuma célula que enxergue as duas pode ser.
sudoku_why_empty_rectangle = O { $digit } { FORM($line, "of") } está em { $far } ou em { $near }. Se está em { $near }, ele fecha { $arm }, e o { $digit } { FORM($block, "of") } tem de ficar { FORM($other_arm, "in") }. Uma célula { FORM($other_arm, "of") } que enxerga { $far } perde o { $digit } nos dois casos.
sudoku_why_wing =
    Se { $pivot } é { $x }, então { $a } é { $shared }. Se é { $y }, então { $b } é { $shared }. { $kind ->
       *[xy] De todo modo, uma dessas duas é { $shared }, então nenhuma célula que enxergue ambas pode ser.
        [xyz] Senão, ela mesma é { $shared }. Logo, nenhuma célula que enxergue as três pode ser { $shared }.
    }
sudoku_why_w_wing = Tanto { $a } quanto { $b } são { $pair }. Se as duas fossem { $bridge }, { $house } ficaria sem lugar para o { $bridge }. Logo, uma delas é { $other }, e nenhuma célula que enxergue ambas pode ser.
sudoku_why_deadly_pattern = Se { $cells } tivessem só { $pair }, os dois números poderiam trocar de lugar, e o sudoku teria duas soluções. { $escape }

sudoku_escape_one_cell = Só { $cell } tem outro candidato, então precisa usá-lo.
sudoku_escape_one_digit = A única saída é um { $digit } em { $cells }, então nenhuma célula que enxergue todas elas pode ser { $digit }.
sudoku_escape_confined = O { $digit } { FORM($house, "of") } tem de estar em { $cells }, então um { $other } na outra forçaria justamente isso.
sudoku_escape_subset = Logo, { $cells } tem de ser { $extras }. Junto com { $partners }, isso esgota { $digits } { FORM($house, "in") }.
sudoku_escape_hidden = O { $digit } { FORM($row, "of") } e o { FORM($column, "of") } só cabem no retângulo, então um { $other } em { $cell } forçaria justamente isso.
sudoku_escape_diagonal = { CAPITAL(FORM($lines, "in")) }, o { $digit } só cabe no retângulo, então um { $digit } em { $cells } o poria nas duas e forçaria justamente isso.

sudoku_why_avoidable_corner = { $filled } não são pistas. Se { $cell } completasse o retângulo de { $pair }, os dois números poderiam trocar de lugar, e o sudoku teria duas soluções.
sudoku_why_avoidable_side = { $filled } não são pistas. Se { $open } completassem o retângulo de { $pair }, os dois números poderiam trocar de lugar, e o sudoku teria duas soluções. Logo, uma dessas células é { $digit }, e nenhuma célula que enxergue ambas pode ser.
sudoku_why_bug = Todas as células vazias têm dois candidatos, exceto { $cell }. Sem o { $digit } dela, cada número teria exatamente dois lugares em cada linha, coluna e bloco, e uma grade assim nunca tem solução única.
sudoku_why_colouring = Cada traço liga os dois únicos lugares do { $digit } em uma linha, coluna ou bloco. Alterne as cores: em uma, todas as células são { $digit }; na outra, nenhuma. { $ending }
sudoku_colour_sees_itself = Mas { $cell } enxerga uma célula da mesma cor, então essa é a cor falsa.
sudoku_cell_sees_both_colours = Uma célula que enxerga as duas cores perde o candidato de todo modo.
sudoku_why_almost_locked =
    Dois grupos têm, cada um, um número a mais do que células: { $a_cells } ({ $a_digits }); e { $b_cells } ({ $b_digits }). { $links ->
        [1] Todos os { $restricted } deles se enxergam, então um grupo fica sem o { $restricted } e precisa de todos os seus outros números. Isso põe { $targets } em um grupo ou no outro.
       *[other] Eles não podem ter { $restricted } em comum, então cada um fica com um desses e precisa de todos os seus outros números.
    }
sudoku_why_wxyz_wing = As quatro células { $cells } só aceitam o { $digit } e mais { $others }. Esses três cabem no máximo uma vez cada, pois seus lugares se enxergam. Logo, uma das células é { $digit }, e nenhuma célula que enxergue todos os { $digit } delas pode ser.
sudoku_why_sue_de_coq = Considere { $core }, com { $line_cells } { FORM($line, "in") } e { $block_cells } { FORM($block, "in") }. Há a conta exata de números para preenchê-las, então todos são usados: { $line_digits } { FORM($line, "in") }, e { $block_digits } { FORM($block, "in") }.
sudoku_why_medusa_trap = Cada traço liga dois candidatos, dos quais só um é verdadeiro. Alterne as cores: uma é toda verdadeira, e a outra, toda falsa. Um candidato em conflito com as duas cores sai de todo modo.
sudoku_why_medusa_clash = Cada traço liga dois candidatos, dos quais só um é verdadeiro. Alterne as cores: uma é toda verdadeira, e a outra, toda falsa. O { $digit } em { $cell } entra em conflito com a própria cor, então essa é a cor falsa.
sudoku_why_medusa_empties = Cada traço liga dois candidatos, dos quais só um é verdadeiro. Alterne as cores: uma é toda verdadeira, e a outra, toda falsa. Uma das cores não deixaria nada para { $cell }, então ela é a falsa.

sudoku_claim_is = { $cells } é { $digit }
sudoku_claim_is_not = { $cells } não é { $digit }
sudoku_claims_continue = assim por diante, pelos elos
sudoku_why_chain = A cadeia mostra que { $first } ou { $last }. O que entra em conflito com os dois casos é falso.
sudoku_why_loop = A cadeia se fecha em um ciclo, então uma ponta de cada elo tracejado é verdadeira. O que entra em conflito com as duas pontas de um deles é falso.
sudoku_why_loop_through_sets = A cadeia se fecha em um ciclo, então uma ponta de cada elo tracejado é verdadeira, e cada conjunto do caminho precisa de todos os seus outros números.
sudoku_why_remote_pair = Nesta sequência de células, { $pair } se alternam. Logo, { $ends } ficam com um cada, e uma célula que enxergue ambas não pode ter nenhum dos dois.
sudoku_why_death_blossom = Seja qual for o número de { $stem }, ele bloqueia um dos conjuntos destacados, que passa a conter o { $digit }. Nenhuma célula que enxergue todos os { $digit } deles pode ser { $digit }.
sudoku_why_contradiction =
    { $count ->
        [0] Hipótese: { $supposed }.
       *[other] Hipótese: { $supposed }. Então { $claims }.
    } No fim, { $cell } tem de ser { $digit } e não pode ser, então a hipótese estava errada.
sudoku_why_convergence = Sabemos que { $options }. Siga os elos a partir de cada caso: em todos, { $goal }.
sudoku_chain_pair = Se { $cell } não é { $digit }, então é { $other }, o único candidato que lhe resta.
sudoku_chain_places =
    { $count ->
        [1] Se { $from } não é { $digit }
       *[other] Se o { $digit } não está em { $from }
    }, então { $to } é { $digit }: { $house } não tem outro lugar para ele.
sudoku_chain_set = Se o { $digit } não está em { $from }, então { $set } precisam de todos estes: { $rest }. Logo, { $to } é { $other }.
sudoku_chain_cell = Se { $cell } é { $digit }, então não é { $other }.
sudoku_chain_sight =
    Se { $from } é { $digit }, então { $count ->
        [1] { $to } não é { $digit }
       *[other] o { $digit } não está em { $to }
    }.
sudoku_then_put = Coloque o { $digit } em { $cell }.
sudoku_then_erase = Apague o { $digit } de { $cell }.
sudoku_then_remove = Elimine { $removals }.
sudoku_then_remove_and_put = Elimine { $removals }. Sobra um só lugar para o { $digit }: coloque-o em { $cell }.
sudoku_removal = { $digits } de { $cells }
sudoku_removals = { $earlier }; { $removal }
