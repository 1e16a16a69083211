package scanlab.cli.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A scanlab command on a page: its arguments, and the exit code that it should give. */
record ShownCommand(List<String> arguments, int exitCode) {
    private static final Pattern SCANLAB =
            Pattern.compile("(?:^|&&)\\s*(?:\\$ )?(?:\\w+=\\S+ )*(?:\\S*[/\\\\])?scanlab(?:\\.cmd)? (.*)");
    private static final Pattern MAVEN_BENCH = Pattern.compile("mvn .*-Dbench\\.args=\"([^\"]*)\"");
    private static final Pattern WORD = Pattern.compile("\"((?:\\\\.|[^\"\\\\])*)\"|'([^']*)'|(\\S+)");

    /** In page order. A block of SQL counts as a query. */
    static List<ShownCommand> on(Page page) {
        List<ShownCommand> commands = new ArrayList<>();
        for (Page.Block block : page.blocks("", "sh", "bash", "console", "bat", "sql")) {
            if (block.language().equals("sql")) {
                commands.add(new ShownCommand(List.of("query", block.code()), 0));
                continue;
            }
            block.code().replace("\\\n", " ").lines().forEach(line -> {
                Matcher direct = SCANLAB.matcher(line);
                Matcher maven = MAVEN_BENCH.matcher(line);
                int exitCode = Page.find("# exits (\\d+)", line)
                        .mapToInt(Integer::parseInt)
                        .sum();
                if (direct.find()) {
                    commands.add(new ShownCommand(words(direct.group(1)), exitCode));
                } else if (maven.find()) {
                    commands.add(new ShownCommand(words("bench " + maven.group(1)), exitCode));
                }
            });
        }
        return commands;
    }

    /** Splits as a shell would, up to a comment, a pipe or a redirection. */
    private static List<String> words(String line) {
        return WORD.matcher(line)
                .results()
                .takeWhile(word -> !word.group().matches("([#|&]|2?>).*"))
                .map(word -> word.group(1) != null
                        ? word.group(1).replace("\\\"", "\"")
                        : Objects.requireNonNullElse(word.group(2), word.group()))
                .toList();
    }

    /** The same command with few rows, and so quick to run. */
    List<String> shrunk() {
        List<String> words = new ArrayList<>(arguments);
        if (words.get(0).equals("generate")) {
            int rows = words.indexOf("--rows");
            if (rows >= 0) {
                words.subList(rows, rows + 2).clear();
            }
            words.addAll(List.of("--rows", "1200"));
        }
        return words;
    }
}
