"""Solutions in C++, Java, C# and JavaScript, as they are given to the judge."""

POOLS = {
    ".cpp": """
#include <bits/stdc++.h>
static auto quick = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
class Solution {
    unordered_map<int, bool> memo;
    bool _canIWin(int n, int used, int left) {
        if (memo.count(used)) return memo[used];
        for (int k = 1; k <= n; k++)
            if (!(used >> k & 1) && (k >= left || !_canIWin(n, used | 1 << k, left - k)))
                return memo[used] = true;
        return memo[used] = false;
    }
public:
    bool canIWin(int n, int total) { return n * (n + 1) / 2 >= total && _canIWin(n, 0, total); }
};
int main() { cout << Solution().canIWin(4, 6) << endl; }
""",
    ".java": """
package homework.week3;
import java.util.concurrent.ConcurrentHashMap;

public class Solution {
    Map<Integer, Boolean> memo = new ConcurrentHashMap<>();  // 记忆化
    public boolean canIWin(int n, int total) {
        return n * (n + 1) / 2 >= total && wins(n, 0, new Pair<>(total, "left").getKey());
    }
    private boolean wins(int n, int used, int left) {
        if (memo.containsKey(used)) return memo.get(used);
        boolean won = false;
        for (int k = 1; k <= n && !won; k++)
            won = (used >> k & 1) == 0 && (k >= left || !wins(n, used | 1 << k, left - k));
        memo.put(used, won);
        return won;
    }
    public static void main(String[] args) { System.out.println(new Solution().canIWin(4, 6)); }
}
""",
    ".cs": """
using System.Collections.Concurrent;
namespace Homework.Week3;

public class Solution {
    readonly ConcurrentDictionary<int, bool> memo = new();  // 记忆化
    public bool CanIWin(int n, int total) => n * (n + 1) / 2 >= total && canIWin(n, 0, total);
    private bool canIWin(int n, int used, int left) {
        if (memo.TryGetValue(used, out bool won)) return won;
        foreach (int k in Enumerable.Range(1, n).Where(k => (used >> k & 1) == 0))
            if (k >= left || !canIWin(n, used | 1 << k, left - k)) return memo[used] = true;
        return memo[used] = false;
    }
    static void Main() { Console.WriteLine(new Solution().CanIWin(4, 6)); }
}
""",
    ".js": """
/** @param {number} n @return {boolean} */
var canIWin = function(n, total) {
    const memo = new Map();
    const wins = (used, left) => {
        if (!memo.has(used)) {
            let won = false;
            for (let pick = 1; pick <= n && !won; pick++)
                won = !(used >> pick & 1) && (pick >= left || !wins(used | 1 << pick, left - pick));
            memo.set(used, won);
        }
        return memo.get(used);
    };
    return n * (n + 1) / 2 >= total && wins(0, total);
};
module.exports = { canIWin };
""",
}

_HEADINGS = {
    "292": (
        "bool canWinNim(int n)",
        "boolean canWinNim(int n)",
        "bool CanWinNim(int n)",
        "canWinNim(n)",
    ),
    "293": (
        "vector<string> generatePossibleNextMoves(string s)",
        "List<String> generatePossibleNextMoves(String s)",
        "IList<string> GeneratePossibleNextMoves(string s)",
        "generatePossibleNextMoves(s)",
    ),
    "1406": (
        "string stoneGameIII(vector<int>& row)",
        "String stoneGameIII(int[] row)",
        "string StoneGameIII(int[] row)",
        "stoneGameIII(row)",
    ),
    "913": (
        "int catMouseGame(vector<vector<int>>& graph)",
        "int catMouseGame(int[][] graph)",
        "int CatMouseGame(int[][] graph)",
        "catMouseGame(graph)",
    ),
}


def solution(number, suffix, *lines):
    """A solution whose body is these lines, from line 2."""
    cpp, java, csharp, javascript = _HEADINGS[number]
    top, bottom = {
        ".cpp": (f"class Solution {{ public: {cpp} {{", "}};"),
        ".java": (f"class Solution {{ public {java} {{", "}}"),
        ".cs": (f"public class Solution {{ public {csharp} {{", "}}"),
        ".js": (f"function {javascript} {{", "}"),
    }[suffix]
    return "\n".join([top, *lines, bottom])
