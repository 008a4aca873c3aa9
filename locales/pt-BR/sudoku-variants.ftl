sudoku_region = a região { $number }
    .in = na região { $number }
    .of = da região { $number }
sudoku_diagonal_falling = a diagonal que desce da esquerda
    .in = na diagonal que desce da esquerda
    .of = da diagonal que desce da esquerda
sudoku_diagonal_rising = a diagonal que sobe da esquerda
    .in = na diagonal que sobe da esquerda
    .of = da diagonal que sobe da esquerda
sudoku_extra_region = a região sombreada de { $cell }
    .in = na região sombreada de { $cell }
    .of = da região sombreada de { $cell }
sudoku_houses =
    { $kind ->
       *[rows] as linhas
        [columns] as colunas
        [boxes] os blocos
        [regions] as regiões
    } { $numbers }
    .of =
        { $kind ->
           *[rows] das linhas
            [columns] das colunas
            [boxes] dos blocos
            [regions] das regiões
        } { $numbers }
sudoku_cage_at = a gaiola de { $sum } em { $cell }
    .in = na gaiola de { $sum } em { $cell }
    .of = da gaiola de { $sum } em { $cell }
sudoku_variant_killer = Killer
sudoku_variant_x = Sudoku X
sudoku_variant_jigsaw = Irregular
sudoku_variant_other = Variante

sudoku_rule_cage = Os números de uma gaiola tracejada são todos diferentes e somam o valor do canto dela, se houver.
sudoku_rule_diagonal_falling = A diagonal que desce da esquerda tem cada número uma vez.
sudoku_rule_diagonal_rising = A diagonal que sobe da esquerda tem cada número uma vez.
sudoku_rule_extra_region = Os números de uma região sombreada são todos diferentes.
sudoku_rule_thermometer = Os números de um termômetro crescem do bulbo até a ponta.
sudoku_rule_arrow =
    A soma dos números de uma seta é { $circles ->
        [1] o número do círculo dela
       *[other] o número do círculo alongado dela, lido da esquerda para a direita ou de cima para baixo
    }.
sudoku_rule_white_dot =
    { $by ->
        [1] Dois números separados por um ponto branco são consecutivos.
       *[other] Dois números separados por um ponto branco de valor { $by } têm diferença de { $by }.
    }
sudoku_rule_black_dot =
    { $by ->
        [2] De dois números separados por um ponto preto, um é o dobro do outro.
       *[other] De dois números separados por um ponto preto de valor { $by }, um é { $by } vezes o outro.
    }
sudoku_rule_xv =
    Dois números separados por um { $sum ->
        [5] V somam 5
       *[other] X somam 10
    }.
sudoku_rule_no_difference =
    Vizinhos sem ponto entre eles nunca { $by ->
        [1] são consecutivos
       *[other] têm diferença de { $by }
    }.
sudoku_rule_no_ratio =
    Entre vizinhos sem ponto, nenhum é { $by ->
        [2] o dobro do outro
       *[other] { $by } vezes o outro
    }.
sudoku_rule_no_sum = Vizinhos sem X ou V entre eles nunca somam { $sum }.
sudoku_rule_anti_knight = Células a um salto de cavalo uma da outra têm números diferentes.
sudoku_rule_anti_king = Células que se tocam pelo canto têm números diferentes.
sudoku_rule_odd = Uma célula com círculo cinza tem número ímpar.
sudoku_rule_even = Uma célula com quadrado cinza tem número par.

sudoku_family_killer = Killer
sudoku_technique_cage_combinations = Combinações da gaiola
sudoku_idea_cage_combinations = Poucos conjuntos de números diferentes dão a soma de uma gaiola: 4 em duas células é 1+3, e 23 em três é 6+8+9. Liste os que ainda cabem. O candidato que nenhum deles pode usar sai.
sudoku_technique_cage_digit = Número obrigatório
sudoku_idea_cage_digit = Quando todas as combinações de uma gaiola têm o mesmo número, ela tem de contê-lo, e ele sai de cada célula que enxerga todos os lugares dele ali. O inverso também vale: quando uma linha, coluna ou bloco só tem lugar para um número dentro de uma gaiola, saem as combinações dela sem esse número.
sudoku_technique_cage_clash = Conflito de gaiolas
sudoku_idea_cage_clash = Uma combinação não pode estar certa se usa todos os números possíveis de uma célula próxima ou estraga todas as combinações de uma gaiola próxima. Ao lado de uma gaiola de 5, que é 1+4 ou 2+3, uma gaiola de 6 na mesma linha não pode ser 2+4.
sudoku_technique_rule_of_45 = Regra do 45
sudoku_idea_rule_of_45 = Cada linha, coluna e bloco soma 45. Some as gaiolas de dentro, e as células que sobram, as internas, dão o que falta. Ou some as gaiolas que cobrem tudo, e as células que ficam para fora, as externas, dão o excesso.
sudoku_technique_innies_and_outies = Internas e externas
sudoku_idea_innies_and_outies = A regra do 45 em várias linhas, colunas ou blocos de uma vez: dois somam 90, e três, 135. Procure uma borda cruzada por poucas gaiolas. Se sobrarem células dos dois lados, você descobre a diferença entre elas.
sudoku_family_other_variants = X, irregular e outras variantes
sudoku_technique_leftovers = Lei das sobras
sudoku_idea_leftovers = Algumas linhas têm os mesmos números que igual quantidade de regiões. Sobreponha umas às outras: as células que são só das linhas têm de conter os mesmos números que as que são só das regiões. Também vale para colunas.
sudoku_technique_diagonal = Interseção diagonal
sudoku_idea_diagonal = A diagonal é uma unidade, então cruza os blocos como uma linha. As células dela também enxergam suas linhas e colunas. A célula que, com a ajuda de uma diagonal, enxerga todos os lugares de um número em alguma unidade não pode ter esse número.
sudoku_technique_common_peers = Vizinhas em comum
sudoku_idea_common_peers = Com regiões irregulares, gaiolas ou lances de xadrez, uma célula pode enxergar todos os lugares de um número em uma unidade sem estar alinhada com todos eles. Onde quer que o número fique nessa unidade, essa célula não pode tê-lo.
sudoku_technique_direct_rule = Siga a regra
sudoku_idea_direct_rule = Termômetros, setas, pontos e afins eliminam números por si sós. O bulbo de um termômetro de quatro células, por exemplo, é no máximo 6. Reveja a regra sempre que uma das células dela perder um candidato.

sudoku_why_broken_rule = O { $digit } em { $cell } está errado e quebra uma regra ali. { $rule }
sudoku_why_rule =
    { $rule } { $count ->
        [1] Isso vale para { $cells }.
       *[other] Mantenha só os candidatos que funcionam juntos em { $cells }.
    }
sudoku_why_cage_last_cell = Só { $cell } está vazia { FORM($cage, "in") }, e o que falta para a soma é { $rest }.
sudoku_why_cage_ways = Com os candidatos que restam, { $cage } só pode ser { $ways }. Mantenha o que cabe.
sudoku_why_cage_rest = { CAPITAL(FORM($cage, "in")) }, as células { $cells } têm de somar { $rest }, o que só pode ser { $ways }. Mantenha o que cabe.
sudoku_why_cage_many_ways = { CAPITAL(FORM($cage, "in")) }, as células { $cells } têm de somar { $rest }. Há candidatos ali que não entram em nenhuma das { $count } combinações que restam.
sudoku_why_cage_holds =
    Todas as combinações que restam para { $cage } têm o { $digit }, então ele está em { $places }. Nenhuma célula que enxergue { $count ->
        [1] esse lugar
       *[other] todos esses lugares
    } pode ser { $digit }.
sudoku_why_cage_supplies = Todos os lugares do { $digit } { FORM($house, "in") } ficam { FORM($cage, "in") }. Logo, a gaiola contém o { $digit }, e as combinações dela sem o { $digit } saem.
sudoku_why_cage_clash =
    Suponha que as células vazias { FORM($cage, "of") } fossem { $ways }. { $count ->
        [1] Então não sobraria nenhum número para { $cells }.
       *[other] Então { $cells } não poderiam completar a própria gaiola.
    } Logo, não são.
sudoku_why_innies =
    Os números { FORM($houses, "of") } somam { $total }. As gaiolas e os números já colocados ali dão { $known }, então { $count ->
        [1] { $cells } é { $rest }.
       *[other] { $cells } somam { $rest }.
    }
sudoku_why_outies =
    Os números { FORM($houses, "of") } somam { $total }. As gaiolas e os números que cobrem essa área dão { $known }, sem contar os já colocados fora dela. Logo, { $count ->
        [1] { $cells }, que fica para fora, é { $rest }.
       *[other] { $cells }, que ficam para fora, somam { $rest }.
    }
sudoku_why_innies_and_outies = Os números { FORM($houses, "of") } somam { $total }. As gaiolas e os números já colocados dão { $known }, sem { $innies }, de dentro, e com { $outies }, de fora. Logo, { $more } = { $less } + { $rest }.
sudoku_why_leftovers =
    Os números { FORM($lines, "of") } são os mesmos { $count ->
        [1] da região que cobre a maior parte dela
       *[other] das { $count } regiões que cobrem a maior parte delas
    }. Logo, o que sobra dentro, { $innies }, tem os mesmos números do que fica para fora, { $outies }.
sudoku_why_diagonal = O { $digit } { FORM($house, "of") } está em { $places }. Uma diagonal tem cada número uma vez, como uma linha, então nenhuma célula que enxergue todos esses lugares pode ser { $digit }.
sudoku_why_common_peers = O { $digit } { FORM($house, "of") } está em { $places }. Pelas regras deste sudoku, outras células enxergam todos esses lugares e, por isso, não podem ser { $digit }.

sudoku_variant_unknown_rules =
    { $count ->
        [1] Este sudoku tem uma regra que o Triptych não conhece: { $names }. Sem ela, seria outro sudoku.
       *[other] Este sudoku tem regras que o Triptych não conhece: { $names }. Sem elas, seria outro sudoku.
    }
sudoku_variant_size = Este sudoku é { $size }×{ $size }. O Triptych só aceita 9×9.
sudoku_variant_needs_server = Este é um link curto: o sudoku fica no servidor de { $host }, e o Triptych funciona offline. Use o link longo, que contém “fpuzzles” ou “?load=”, ou o arquivo f-puzzles do sudoku.
sudoku_variant_drawing_only = Este link está no formato próprio do SudokuPad (scl, ctc ou scf), que guarda um desenho, e não as regras. Use o link ou o arquivo f-puzzles do sudoku.
sudoku_variant_damaged_link = O sudoku deste link está incompleto ou danificado. Copie de novo o link inteiro.
sudoku_variant_broken_json = Este JSON do f-puzzles está incompleto ou danificado na linha { $line }, coluna { $column }.
sudoku_variant_bad_value = O item { $place } de “{ $field }” não pode ser usado: { $value }
sudoku_variant_bad_grid = O “grid” deste sudoku não tem nove linhas de nove células.
sudoku_variant_bad_regions = Este sudoku não tem nove regiões de nove células cada.
sudoku_variant_too_long = Este sudoku passa do limite de { $kilobytes } KB de texto.
sudoku_variant_too_many_constraints = Este sudoku passa do limite de { $limit } restrições.
sudoku_variant_too_many_decorations = Este sudoku passa do limite de { $limit } traços e formas desenhados.
sudoku_variant_out_of_effort = O solucionador chegou ao limite de esforço antes de saber se este sudoku tem solução única.
sudoku_variant_no_solution = Não há como preencher esta grade seguindo todas as regras dela.
sudoku_variant_no_solution_as_known = Não há como preencher esta grade seguindo as regras como o Triptych as conhece. Talvez o texto dela lhes dê outro sentido.
sudoku_variant_several_solutions = As regras deste sudoku permitem mais de uma solução.
sudoku_variant_several_as_known = As regras que o Triptych conhece permitem mais de uma solução. Parece haver outra regra, indicada só no texto ou no desenho.
sudoku_variant_overruled = A solução do autor quebra as regras deste sudoku como o Triptych as conhece, então o texto deve dar a elas outro sentido.
