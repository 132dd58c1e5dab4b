"""A small project in each compiled language. Its `half` is wrong for odd numbers; the fix brings two tests."""

GO_START = {
    "go.mod": "module example.org/calc\n\ngo 1.20\n",
    "calc.go": "package calc\n\nfunc Half(n int) int {\n\treturn n / 2\n}\n",
}
GO_FIX = {
    "calc.go": "package calc\n\nfunc Half(n int) int {\n\treturn (n + 1) / 2\n}\n",
    "calc_test.go": """\
package calc

import "testing"

func TestEven(t *testing.T) {
	if got := Half(4); got != 2 {
		t.Errorf("Half(4) = %d, want 2", got)
	}
}

func TestOdd(t *testing.T) {
	if got := Half(3); got != 2 {
		t.Errorf("Half(3) = %d, want 2", got)
	}
}
""",
}

RUST_START = {
    "Cargo.toml": '[package]\nname = "calc"\nversion = "1.0.0"\nedition = "2021"\n\n[dependencies]\nitoa = "1"\n',
    "src/lib.rs": "pub fn half(n: i32) -> i32 {\n    n / 2\n}\n",
}
RUST_FIX = {
    "src/lib.rs": """\
pub fn half(n: i32) -> i32 {
    (n + 1) / 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn even() {
        assert_eq!(itoa::Buffer::new().format(half(4)), "2");
    }

    #[test]
    fn odd() {
        assert_eq!(half(3), 2);
    }
}
"""
}

JAVA_TEST = "src/test/java/calc/CalcTest.java"
JAVA_START = {
    "pom.xml": """\
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId><artifactId>calc</artifactId><version>1</version>
  <properties>
    <maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target>
  </properties>
  <dependencies>
    <dependency>
      <groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version><scope>test</scope>
    </dependency>
  </dependencies>
  <build><plugins>
    <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.2.5</version></plugin>
  </plugins></build>
</project>
""",
    "src/main/java/calc/Calc.java": "package calc;\n\nclass Calc {\n  static int half(int n) { return n / 2; }\n}\n",
}
JAVA_FIX = {
    "src/main/java/calc/Calc.java": JAVA_START["src/main/java/calc/Calc.java"].replace("n / 2", "(n + 1) / 2"),
    JAVA_TEST: """\
package calc;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class CalcTest {
  @Test
  public void even() {
    assertEquals(2, Calc.half(4));
  }

  @Test
  public void odd() {
    assertEquals(2, Calc.half(3));
  }
}
""",
}
