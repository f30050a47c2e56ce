//! Help for the speedcubers' commands.

use crate::command::spec::Help;
use crate::phrase::Phrase;

pub(crate) const FIND: Help = Help {
    summary: Phrase::new(
        "list the shortest ways to make a step",
        "한 단계의 최단 해법들을 보여 줍니다",
    ),
    details: Phrase::new(
        "cross, xcross: the cross; with any one pair. pair: one more pair.\n\
         eo, eoline, eocross: edges oriented on an axis; with ZZ's line or cross.\n\
         222, 223: a block. fb: Roux's first block, by U D F B R r M.\n\
         dr: domino reduction. htr: from there, a cube that half turns solve.\n\
         Each variant gets a line, which starts with the rotation to its usual place; `play 2` \
         takes the second. Among equals the easier to turn comes first. With --count the list \
         has the N shortest that really differ, and with --niss the inverse is searched too.",
        "cross, xcross: 십자, 십자와 페어 하나. pair: 페어 하나 더.\n\
         eo, eoline, eocross: 한 축의 엣지 방향, ZZ의 라인이나 십자까지.\n\
         222, 223: 블록. fb: U D F B R r M으로 만드는 루의 첫 블록.\n\
         dr: 도미노 리덕션. htr: 거기서 180도 회전만으로 풀리는 상태까지.\n\
         경우마다 한 줄이고, 맨 앞은 제자리로 잡는 큐브 회전입니다. `play 2`는 둘째 줄을 \
         돌립니다. 길이가 같으면 돌리기 쉬운 것이 먼저입니다. --count는 서로 다른 해법을 짧은 \
         순서로 N개, --niss는 인버스까지 찾습니다.",
    ),
    example: "find cross --on white R U F2 L D' B",
};

pub(crate) const CASE: Help = Help {
    summary: Phrase::new(
        "name the last layer, and give its algorithm",
        "마지막 층의 케이스 이름과 공식을 보여 줍니다",
    ),
    details: Phrase::new(
        "It knows OLL 1 to 57 and the 21 PLLs, on whichever face they are. It draws the layer \
         from above, says what to look for, and gives a well-known algorithm with the turns \
         before and after. Earlier in a solve it says what is left.",
        "어느 면에 있든 OLL 1~57과 PLL 21가지를 알아봅니다. 위에서 본 모양과 알아보는 법, \
         그리고 앞뒤의 윗면 회전을 붙인 공식을 보여 줍니다. 그 전 단계라면 무엇이 남았는지 알려 \
         줍니다.",
    ),
    example: "case R U2 R' U' R U' R'",
};

pub(crate) const REVIEW: Help = Help {
    summary: Phrase::new(
        "split a solve into its stages",
        "솔브를 단계별로 나눠 봅니다",
    ),
    details: Phrase::new(
        "It goes by the cube's states, not by comments, and knows CFOP, Roux and ZZ; for anything \
         else it gives the totals. Each stage has its moves, their count, its rotations and its \
         case, and the cross, the pairs and the first block have the shortest way that was \
         there. Stamps such as R@120 add times and pauses.\n\
         It also takes a link. Alone at the prompt it reviews your own solve; in the shell it \
         reads whole reconstructions from stdin.",
        "주석이 아니라 큐브의 상태를 보고 CFOP, 루, ZZ를 구분하며, 그 밖의 해법은 합계만 보여 \
         줍니다. 단계마다 회전, 수, 큐브 회전, 케이스가 나오고 십자, 페어, 첫 블록에는 가능했던 \
         최단 해법이 붙습니다. R@120 같은 시각이 있으면 시간과 멈춤도 나옵니다.\n\
         링크도 됩니다. 프롬프트에서 그냥 입력하면 내 솔브를 복기하고, 셸에서는 표준 입력의 \
         리컨스트럭션을 통째로 읽습니다.",
    ),
    example: "review R U2 R' U' R U' R' | R U R' U R U2 R'",
};
