import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Stands in for javac. It compiles a file with a counter before each statement.
 *
 * <p>Arguments: the file, then javac's own, which start with its encoding.
 */
final class NqueensCounter extends TreeScanner<Void, Void> {
    /** Nothing may come before such a call in a constructor. */
    private static final Pattern OTHER_CONSTRUCTOR = Pattern.compile("(this|super)\\s*\\(");

    private static final Pattern MAY_BE_A_STATEMENT = Pattern.compile("BLOCK|INVOCATION|ASSIGNMENT|CREMENT|NEW_CLASS");

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final String text;
    private final TreeMap<Integer, String> insertions = new TreeMap<>();
    private final List<String> records = new ArrayList<>();

    private NqueensCounter(CompilationUnitTree unit, SourcePositions positions, String text) {
        this.unit = unit;
        this.positions = positions;
        this.text = text;
    }

    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0]);
        Charset encoding = Charset.forName(arguments[2]);
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var files = javac.getStandardFileManager(null, null, encoding).getJavaFileObjects(file.toFile());
        JavacTask task = (JavacTask) javac.getTask(null, null, null, List.of("-proc:none"), null, files);
        CompilationUnitTree unit = task.parse().iterator().next();
        String text = unit.getSourceFile().getCharContent(true).toString();
        NqueensCounter counter = new NqueensCounter(unit, Trees.instance(task).getSourcePositions(), text);
        counter.scan(unit, null);

        StringBuilder counted = new StringBuilder(text);
        counter.insertions.descendingMap().forEach((place, code) -> counted.insert(place.intValue(), code));
        Files.write(Path.of("counters.txt"), counter.records);
        byte[] original = Files.readAllBytes(file);
        Files.write(file, counted.toString().getBytes(encoding));
        var options = Arrays.stream(arguments).skip(1).filter(option -> !option.startsWith("-J"));
        int status = javac.run(null, null, null, options.toArray(String[]::new));
        // The next encoding to be tried must find the file as it was.
        Files.write(file, original);
        System.exit(status);
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree instanceof MethodTree) {
            countCalls((MethodTree) tree);
        } else if (tree instanceof LambdaExpressionTree) {
            countValue(((LambdaExpressionTree) tree).getBody());
        } else if (tree instanceof BlockTree) {
            ((BlockTree) tree).getStatements().forEach(this::countRuns);
        } else if (tree instanceof CaseTree && ((CaseTree) tree).getStatements() != null) {
            ((CaseTree) tree).getStatements().forEach(this::countRuns);
        } else if (tree instanceof IfTree) {
            countBody(((IfTree) tree).getThenStatement(), null);
            countBody(((IfTree) tree).getElseStatement(), null);
        } else if (tree instanceof ForLoopTree) {
            countBody(((ForLoopTree) tree).getStatement(), tree);
        } else if (tree instanceof EnhancedForLoopTree) {
            countBody(((EnhancedForLoopTree) tree).getStatement(), tree);
        } else if (tree instanceof WhileLoopTree) {
            countBody(((WhileLoopTree) tree).getStatement(), tree);
        } else if (tree instanceof DoWhileLoopTree) {
            countBody(((DoWhileLoopTree) tree).getStatement(), tree);
        }
        return super.scan(tree, nothing);
    }

    private void countCalls(MethodTree method) {
        if (method.getBody() != null && method.getReturnType() != null) {
            long line = line(text.indexOf(method.getName().toString(), end(method.getReturnType())));
            int name = records.size();
            records.add("FN:" + line + "," + name);
            append(start(method.getBody()) + 1, counter("FNDA:#," + name));
        }
    }

    /** A lambda's body that could stand as a statement may have no value to return, so it stays as it is. */
    private void countValue(Tree body) {
        if (!MAY_BE_A_STATEMENT.matcher(body.getKind().name()).find()) {
            append(start(body), "{" + counter("DA:" + line(start(body)) + ",#") + "return ");
            insertions.merge(end(body), ";}", (later, brace) -> brace + later);
        }
    }

    private void countRuns(Tree statement) {
        if (!OTHER_CONSTRUCTOR.matcher(text).region(start(statement), text.length()).lookingAt()) {
            append(start(statement), counter("DA:" + line(start(statement)) + ",#"));
        }
    }

    /** A body may lack braces. The first line of a loop runs again with each turn. */
    private void countBody(StatementTree body, Tree loop) {
        if (body != null) {
            append(start(body), loop == null ? "{" : "{" + counter("DA:" + line(start(loop)) + ",#"));
            if (!(body instanceof BlockTree)) countRuns(body);
            // The next statement may start right here, and its counter belongs outside.
            insertions.merge(end(body), "}", (later, brace) -> brace + later);
        }
    }

    private String counter(String record) {
        records.add(record);
        return "nqueens_counting.NqueensTally.count(" + (records.size() - 1) + ");";
    }

    private void append(int place, String code) {
        insertions.merge(place, code, String::concat);
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    private long line(int place) {
        return unit.getLineMap().getLineNumber(place);
    }
}
