package scanlab.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the layers. It lives here because only this module sees all the others. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("scanlab");

    /** Each module and the one below it. */
    private static final Map<String, List<String>> MODULES = Map.of(
            "cli", List.of("course"),
            "course", List.of("benchmarks"),
            "benchmarks", List.of("datagen"),
            "datagen", List.of("engine"),
            "engine", List.of());

    /** Each package of the engine and those just below it. */
    private static final Map<String, List<String>> ENGINE = Map.ofEntries(
            Map.entry("tools", List.of("api")),
            Map.entry("api", List.of("sql", "optimizer", "exec", "format")),
            Map.entry("sql", List.of("plan")),
            Map.entry("optimizer", List.of("plan")),
            Map.entry("exec", List.of("plan")),
            Map.entry("plan", List.of("source")),
            Map.entry("format", List.of("source")),
            Map.entry("source", List.of("expr", "machine", "text")),
            Map.entry("machine", List.of("error")),
            Map.entry("text", List.of("column")),
            Map.entry("expr", List.of("column")),
            Map.entry("column", List.of("error")),
            Map.entry("error", List.of()));

    @Test
    void modulesUseOnlyThoseBelow() {
        assertThat(breaches("scanlab.", MODULES)).isEmpty();
    }

    @Test
    void theEnginesPackagesUseOnlyThoseBelow() {
        assertThat(breaches("scanlab.engine.", ENGINE)).isEmpty();
    }

    @Test
    void theCheckNoticesAMissingArrow() {
        Map<String, List<String>> cut = new HashMap<>(ENGINE);
        cut.put("exec", List.of("format"));
        assertThat(breaches("scanlab.engine.", cut))
                .isNotEmpty()
                .allMatch(breach -> breach.contains("scanlab.engine.plan."));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scanlab.engine.(*)..",
                "scanlab.benchmarks.(*)..",
                "scanlab.datagen.(*)..",
                "scanlab.course.(*).."
            })
    void packagesFormNoCycle(String pattern) {
        slices().matching(pattern).should().beFreeOfCycles().check(PRODUCT);
    }

    /** The two results are both in the released API: a contender's, and that of a lazy table. */
    @Test
    void noTwoClassesShareAName() {
        List<String> names = PRODUCT.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info"))
                .toList();
        assertThat(names.stream().filter(name -> Collections.frequency(names, name) > 1))
                .containsOnly("Result");
    }

    @Test
    void theEngineAndTheGeneratorUseNoRivalAndNoHarness() {
        noClasses()
                .that()
                .resideInAnyPackage("scanlab.engine..", "scanlab.datagen..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.openjdk.jmh..", "org.duckdb..", "java.sql..", "tech.tablesaw..")
                .check(PRODUCT);
    }

    private static List<String> breaches(String prefix, Map<String, List<String>> layers) {
        List<String> breaches = new ArrayList<>();
        for (JavaClass user : PRODUCT) {
            layerOf(user, prefix).ifPresent(from -> {
                assertThat(layers).as("the layer of " + user.getName()).containsKey(from);
                user.getDirectDependenciesFromSelf().stream()
                        .filter(use -> layerOf(use.getTargetClass(), prefix)
                                .filter(to -> !reaches(from, to, layers))
                                .isPresent())
                        .forEach(use -> breaches.add(use.getDescription()));
            });
        }
        return breaches;
    }

    private static Optional<String> layerOf(JavaClass type, String prefix) {
        return Optional.of(type.getPackageName())
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()).split("\\.", 2)[0]);
    }

    private static boolean reaches(String from, String to, Map<String, List<String>> layers) {
        return from.equals(to) || layers.get(from).stream().anyMatch(below -> reaches(below, to, layers));
    }
}
