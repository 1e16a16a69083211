package scanlab.spark;

import org.apache.spark.launcher.JavaModuleOptions;

/** Prints the options that a JVM needs to run Spark, which only Spark knows. */
public final class JvmOptions {
    private JvmOptions() {}

    public static void main(String[] unused) {
        System.out.println(JavaModuleOptions.defaultModuleOptions());
    }
}
