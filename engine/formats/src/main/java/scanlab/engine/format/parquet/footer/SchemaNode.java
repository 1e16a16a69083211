package scanlab.engine.format.parquet.footer;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import scanlab.engine.format.parquet.page.DamageException;

/**
 * A place in a footer's schema, which is a tree written out parent first. Only leaves hold values.
 *
 * @param path the names from the root's child down to this node
 * @param firstLeaf how many leaves come before it, which is the place of its first chunk in each row group
 * @param definitionLevels for the root and then each node of the path, how many nodes so far may be absent
 * @param repetitionLevel how many nodes of the path are repeated, as the items of a list or a map are
 */
public record SchemaNode(
        SchemaElement element,
        List<String> path,
        List<SchemaNode> children,
        int firstLeaf,
        List<Integer> definitionLevels,
        int repetitionLevel) {
    private static final int DEEPEST = 100;
    private static final String NO_TREE = "its schema is not a tree";

    static SchemaNode rootOf(List<SchemaElement> elements) {
        DamageException.check(!elements.isEmpty(), "it has no schema");
        Parser parser = new Parser(elements.iterator());
        SchemaNode root = parser.read(parser.rest.next(), List.of(), List.of(0), 0);
        DamageException.check(!parser.rest.hasNext(), NO_TREE);
        return root;
    }

    /** The path with dots between its names. */
    public String name() {
        return String.join(".", path);
    }

    /** The level of a value that is there. */
    public int definitionLevel() {
        return definitionLevels.get(path.size());
    }

    public boolean isLeaf() {
        return !path.isEmpty() && children.isEmpty() && element.type != null;
    }

    /** Whether it is a plain group of fields, and no list, map or variant. */
    boolean isStruct() {
        return !children.isEmpty()
                && repetitionLevel == 0
                && element.converted_type == null
                && element.logicalType == null;
    }

    public Stream<SchemaNode> leaves() {
        return isLeaf() ? Stream.of(this) : children.stream().flatMap(SchemaNode::leaves);
    }

    private static final class Parser {
        private final Iterator<SchemaElement> rest;
        private int leaves;

        Parser(Iterator<SchemaElement> rest) {
            this.rest = rest;
        }

        SchemaNode read(SchemaElement element, List<String> path, List<Integer> definitionLevels, int repetitionLevel) {
            DamageException.check(element.num_children >= 0, NO_TREE);
            DamageException.check(path.size() <= DEEPEST, "its schema is more than " + DEEPEST + " levels deep");
            int firstLeaf = leaves;
            List<SchemaNode> children = new ArrayList<>();
            while (children.size() < element.num_children) {
                DamageException.check(rest.hasNext(), NO_TREE);
                SchemaElement child = rest.next();
                FieldRepetitionType repetition = child.repetition_type;
                DamageException.check(repetition != null, "a column does not say whether it may be null");
                int level = definitionLevels.get(path.size()) + (repetition == FieldRepetitionType.REQUIRED ? 0 : 1);
                children.add(read(
                        child,
                        Stream.concat(path.stream(), Stream.of(child.name)).toList(),
                        Stream.concat(definitionLevels.stream(), Stream.of(level))
                                .toList(),
                        repetitionLevel + (repetition == FieldRepetitionType.REPEATED ? 1 : 0)));
            }
            SchemaNode node =
                    new SchemaNode(element, path, List.copyOf(children), firstLeaf, definitionLevels, repetitionLevel);
            leaves += node.isLeaf() ? 1 : 0;
            return node;
        }
    }
}
