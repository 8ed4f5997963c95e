// Written and labelled by a language model, by reading each pair. A row is `gold | output`, and then any rivals.
import { describe, expect, test } from 'vitest';
import { judgeAnswer } from '../index';
import { locateAnswer } from '../judge';

const RIGHT = {
  numbers: `
    3677 | The hall seats 3,677 people.
    3,677 | The hall seats 3677 people.
    3677 | 3\u202f677
    1234567 | 1.234.567
    1234567 | 12,34,567
    1234.5 | 1.234,50
    3.5 | 3.50
    3.50 | 3.5
    3.5 | 3,5
    3 | 3.0
    3.5 | About 3.5.
    0.5 | .5
    5 | 5km
    5 km | 5km
    5km | It is 5 km away.
    16 | 16GB
    1.5 | 1.5x
    5 | a 5-year plan
    5 | $5
    5 | +5
    5 | x = 5
    5 | - 5
    5 | five
    5 | 5 or so
    4 | 2 + 2 = 4
    5 | It rose from 3 to 5.
    -3 | −3
    −3 | It fell to -3 degrees.
    -3 | minus three
    3 | the 3rd
    21 | Twenty-one.
    342 | three hundred and forty-two
    two | 2
    1 | One.
    5 million | 5,000,000
    2500000 | 2.5 million
    1/2 | ½
    1 1/2 | 1½
    10^6 | 10⁶
    12345678901234567891 | 12,345,678,901,234,567,891
    007 | Agent 007
    19 | COVID-19
    221B | 221b Baker Street
    1.2.3 | Version 1.2.3.
    555-1234 | Call 555 1234.
    4711 | The code is "4711".
    42 | $\\boxed{42}$`,
  symbols: `
    C# | It is written in C#.
    C++ | c++
    C | C.
    A+ | She got an A+.
    A- | A−
    $5 | It costs $5.00.
    $5 | 5 dollars
    €5 | 5 €
    £20 | 20 pounds
    50% | 50 percent
    50% | 50 %
    x>y | x > y
    x>=y | x ≥ y
    3x4 | 3 × 4
    + | It is +
    ? | A "?"
    R&D | R & D
    20°C | 20 ℃
    H2O | H₂O
    AC/DC | ac/dc
    🐝 | A bee: 🐝
    ann@example.com | Write to ann@example.com.
    user_id | \`user_id\`
    Ann | **Ann**
    Ann | <answer>Ann</answer>
    Ann | -> Ann`,
  dates: `
    2024-03-05 | On 2024-03-05.
    2024-03-05 | March 5, 2024
    2024-03-05 | the 5th of March 2024
    2024-03-05 | 2024年3月5日
    2024-03-05 | 2024/3/5
    5 March 2024 | Mar. 5th, 2024
    2000-01-01 | 2000-01-01T00:00
    July 4 | 4 July
    2024 | On March 5, 2024.
    1939-1945 | 1939–1945
    1939–1945 | from 1939 to 1945
    3:45 | At 3:45 pm.
    9:30 | 09:30
    May | In May.`,
  words: `
    Ann | Ann's
    Ann | It is Ann’s.
    Ann | ANN!
    Ann | Ann Lee
    Ann | Ann, Ann, Ann
    Ann | It was Ann, who lives by the Louvre
    Ann | Ann—she lives there
    Paris | a Paris-based firm
    the Louvre | Louvre
    U.S. | the US
    USA | U.S.A.
    J. K. Rowling | J.K. Rowling
    e-mail | Email.
    O'Brien | O’Brien
    Straße | STRASSE
    Cristóbal | Cristo\u0301bal
    Italie | C'est l'Italie.
    A | A.
    A | (A)
    A | a
    A | A) the kitchen
    A | A is correct
    A | The answer is A because she lives there.
    B | It is a hard one, but I'd say B
    I | I.
    No | No, he is not
    No | no he is not
    No | The answer is no.
    Yes | Yes, she does.
    Will | Will lives there.`,
  negation: `
    Ann | Ann, not Bob
    Ann | Ann, not Bob | Bob
    Ann | Not Bob but Ann | Bob
    Ann | Not Bob, Ann. | Bob
    Ann | Bob is not the answer. It is Ann. | Bob
    Ann | Unlike Bob, Ann is a pilot. | Bob
    Ann | Ann rather than Bob
    Ann | Bob isn't a pilot; Ann is. | Bob
    Ann | No, Ann.
    Ann | No doubt it is Ann.
    Ann | None other than Ann
    Ann | Nobody but Ann
    Ann | I am not sure, but probably Ann.
    Ann | Ann. No one else.
    Ann | Was it Ann? Yes.
    Yuki | Yuki cannot drink milk.
    Yuki | The character who cannot drink milk is Yuki.
    Yuki | The one who doesn't eat fish would be Yuki
    not guilty | Not guilty.
    Brasil | Ela mora no Brasil.`,
  lists: `
    Paris | Paris, France
    France | Paris, France
    Stanley | Stanley, North Dakota, United States
    Ann | Ann, Bob's sister
    Ann | Ann and her dog
    Ann | Ann, and Bob agrees.
    Ann | Ann likes tea or coffee.
    Ann | Well, Ann, I think.
    Ann | Ann. Bob is a dentist. | Bob
    Ann | Ann or Bob? Ann. | Bob
    Yuki | Of Alex, Sarah, Yuki and Rebecca, it is Yuki. | Alex | Sarah | Rebecca
    kitchen | She went to the kitchen and slept.
    Trinidad and Tobago | Trinidad & Tobago
    red, green, blue | red, green and blue
    Ann and Bob | Bob and Ann
    to be or not to be | "To be, or not to be"
    Ann Lee | Ann Lee | Ann`,
  scripts: `
    38 | ３８号
    38 | ٣٨
    38 | ३८
    38 | ๓๘
    38 | 38명입니다
    -3 | 答案是-3。
    서울 | 서울입니다.
    민수 | 민수가 서울에 삽니다.
    서울 | 민수가 서울에서는 삽니다.
    민수 | 철수가 아니라 민수예요. | 철수
    東京 | 東京です
    東京 | 東京都に住んでいます。
    パリ | ﾊﾟﾘです
    さくら | 答えはさくらです
    北京 | 他住在北京市。
    小红 | 是小红的。
    小明 | 不是小红，是小明。 | 小红
    北京 | 北京，他住在那里，很好。
    Ann | 答案是Ann。
    เชียงใหม่ | สมชายอยู่ที่เชียงใหม่ครับ
    Москва | Это МОСКВА.
    Москва | в Москве
    Пётр | Петр, а не Иван
    Αθήνα | ΑΘΗΝΑ
    القاهرة | يعيش بالقاهرة.
    أحمد | أَحْمَد
    ירושלים | הוא גר בירושלים
    दिल्ली | वह दिल्ली में रहता है।
    ঢাকা | উত্তর ঢাকা।
    தமிழ் | அது தமிழ்.
    თბილისი | ეს არის თბილისი
    Երևան | Երևան։
    İzmir | izmir'de`,
};

const WRONG = {
  numbers: `
    3 | −3
    3 | -3
    -3 | 3
    12 | minus 12
    3 | 3.5
    3.5 | 3
    3.5 | 35
    3.5 | 3.55
    5 | .5
    5 | 0.5
    5 | 3,5
    1 | 1/2
    2 | 1/2
    1 | 1½
    1/2 | 1 1/2
    1/2 | 1:2
    3 | 3:45
    45 | 3:45
    10 | 10^6
    6 | 10^6
    10 | 10⁶
    106 | 10⁶
    1 | 1e6
    5 | 1e-5
    677 | 3,677
    3 | 3,677
    3677 | 3.677
    36 | 367
    7 | 007
    5 | 5 million
    5 | 5k
    221 | 221B
    12 | B12
    20 | twenty-one
    1 | No one knows.
    2 | 2 + 2 = 4
    5 | more than 5
    5 | >5
    5 | 5-7
    5 | 5 to 7
    5 km | 5 m
    5 km | 6 km
    1.2 | 1.2.3
    12345678901234567891 | 12345678901234567890
    3 cats and 5 dogs | 5 cats and 3 dogs`,
  symbols: `
    C# | C++
    C++ | C
    C | C++
    C | C#
    F | F♯
    B | B♭
    A+ | A-
    A | A-
    A | A+
    A- | A
    A | A*
    AB+ | AB−
    $5 | €5
    $5 | 5 euros
    $5 | -$5
    50% | 50
    x>y | x<y
    x>y | y>x
    x>y | x>=y
    x=y | x!=y
    a+b | a-b
    20°C | 20°F
    + | C++
    🐝 | 🐜
    example.com | example.org
    Node | Node.js
    user | user_id
    GPT | GPT-4`,
  dates: `
    2024-03-05 | 2024-05-03
    2024-03-05 | May 3, 2024
    2024-03-05 | 2024-03-15
    2024-03 | 2024-03-05
    March 5, 2024 | March 5, 2023
    March 5, 2024 | May 5, 2024
    March 5 | March 15
    03/05/2024 | 05/03/2024
    5 | 2024-03-05
    1990 | the 1990s
    3:45 | 3:54
    3:45 pm | 3:45 am
    May | It may be June.`,
  words: `
    Don | I don't know
    Gary | Hungary
    Ann | Anna
    Anna | I gave Ann a book
    Thomas | Thoma
    Edgar | Ed gar
    Ann | Ann-Marie
    Marie | Ann-Marie
    Brien | O'Brien
    York | New York
    Ann Lee | Ann
    Mary Ann Lee | Sue Ann Lee
    University of Texas | University of Ohio
    A minor | E minor
    A | It is a mystery
    A | A mystery.
    A | It is a
    I | I don't know
    D | I'd rather not say
    S | It's unknown
    No | I have no idea
    No | No idea.
    US | Please tell us.
    Will | I will check.
    Ann | ...`,
  negation: `
    Ann | Not Ann
    Ann | It is not Ann.
    Ann | It wasn’t Ann
    Ann | It can't be Ann.
    Ann | It couldn't have been Ann.
    Ann | Not **Ann**.
    Ann | Bob, not Ann
    Ann | Neither Ann nor Bob
    Ann | Neither Bob nor Ann
    Ann | I don't think it was Ann.
    Ann | I do not know whether Ann did.
    Ann | The text does not mention Ann.
    Ann | There is no Ann in the text.
    Ann | Anyone but Ann
    Ann | Bob instead of Ann
    Ann | Ann is not the answer.
    Ann | Ann did not.
    Ann | Ann was not the pilot.
    Ann | I have no evidence that it is Ann.
    Ann | Ann? No, Bob.
    Ann | Who is Ann?
    Paris | She does not live in Paris.
    5 | not 5
    guilty | not guilty
    not guilty | guilty
    toxic | non-toxic
    under a cracked blue flowerpot | It is not under the blue flowerpot.
    Berlin | Nicht in Berlin.
    Paris | Ce n'est pas Paris.
    Ana | No es Ana.`,
  lists: `
    B | A, B, C or D
    A | A, B, C or D
    D | A, B, C, D
    B | (A) or (B)
    A | A, B
    A | A/B
    Ann | Ann or Bob
    Ann | Bob or Ann
    Ann | Either Ann or Bob.
    Ann | Ann (or maybe Bob)
    Ann | Ann, maybe Bob
    Ann | Ann Lee or Bob Ray
    Ann | "Ann", "Bob" or "Cy"
    Ann | Ann and Bob
    Ann | It was Bob and Ann.
    Ann | Ann, Bob, Cy
    Ann | Ann, Bob | Bob
    Ann | Ann Bob Cy | Bob | Cy
    Yuki | Alex, Sarah, Yuki, or Rebecca? | Alex | Sarah | Rebecca
    Paris | Rome, Oslo, Paris, Bern
    Spain | France, Spain, Italy
    5 | 4, 5, 6
    5 | 5 or 6
    5 | 5 km or 6 km
    5 | between 3 and 5
    Yes | Yes or no
    Yes | Maybe yes, maybe no
    No | Maybe yes, maybe no
    Yes | Yes and no.
    kitchen | the garden or the kitchen
    kitchen | garden, kitchen, office
    Ann and Bob | Ann or Bob`,
  scripts: `
    38 | ３８０号
    38 | 38万
    3 | ٣٫٥
    三 | 十三
    서울 | 서울대학교
    민수 | 김민수
    민수 | 민수가 아닙니다.
    서울 | 서울 또는 부산
    서울 | 서울이나 부산
    東京 | 京都
    京都 | 東京都です
    山 | 山田さん
    パリ | パリス
    東京 | 東京ではありません。
    東京 | 東京か大阪
    北京 | 不是北京
    巴黎 | 她没去过巴黎
    北京 | 北京或上海
    北京 | 上海、北京、广州
    李小明 | 李小红
    เชียงใหม่ | ไม่ใช่เชียงใหม่
    เชียงใหม่ | เชียงราย
    Иван | Иванов
    Александр | Александра
    Иван | Это не Иван.
    Иван | Иван или Пётр
    Αθήνα | Δεν είναι η Αθήνα
    حمد | محمد
    أحمد | ليس أحمد
    רון | שרון
    דן | לא דן
    राम | रामू
    राम | राम नहीं
    राम | राम या श्याम
    má | ma`,
};

const RIVAL = {
  rivals: `
    Ann | Bob | Bob
    Ann | Bob, not Ann | Bob
    Ann | Not Ann but Bob. | Bob
    Ann | Bob. Ann is a dentist. | Bob
    Ann | Ann Lee | Ann Lee
    Lee | It was Ann Lee | Ann Lee
    C | C++ | C++
    3 | 3.50 | 3.5
    민수 | 철수입니다. | 철수`,
};

function rowsOf(table) {
  return table
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' | '));
}

describe.each([
  ['right', RIGHT],
  ['other', WRONG],
  ['rival', RIVAL],
])('the verdict is %s', (verdict, tables) => {
  describe.each(Object.keys(tables))('%s', (name) => {
    test.each(rowsOf(tables[name]))('%s: %s', (gold, output, ...rivals) => {
      const right = verdict === 'right';
      const item = { answers: [gold], rivals };
      expect(judgeAnswer(item, output)).toMatchObject({ verdict, passed: right, metrics: { accuracy: Number(right) } });
      if (!right) return;
      // What is located is the answer and no more, so that it is right by itself too.
      const [span, ...more] = locateAnswer(output, [gold], item);
      expect([judgeAnswer(item, output.slice(...span)).verdict, more]).toEqual(['right', []]);
    });
  });
});
