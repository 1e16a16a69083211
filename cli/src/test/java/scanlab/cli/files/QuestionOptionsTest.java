package scanlab.cli.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class QuestionOptionsTest {
    @Test
    void whatARunAnnouncesGoesToStandardError() {
        CommandLine query = new CommandLine(new QueryCommand());
        StringWriter err = new StringWriter();
        query.setErr(new PrintWriter(err, true));
        QuestionOptions question = (QuestionOptions) query.getMixins().get("question");
        question.execOptions().notices().accept("About 2 GB.");
        assertThat(err.toString().strip()).isEqualTo("Note: About 2 GB.");
    }
}
