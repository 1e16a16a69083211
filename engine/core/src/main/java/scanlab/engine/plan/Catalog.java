package scanlab.engine.plan;

/** What the names after FROM stand for. It is the binder's only door to data. */
public interface Catalog {
    /** A plan that gives all of a table's rows: usually a scan. An unknown name is an error. */
    Plan table(String name);
}
