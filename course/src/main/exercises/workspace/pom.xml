<?xml version="1.0" encoding="UTF-8"?>
<!-- Open this file as a project in your IDE. scanlab exercise check does not use it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>scanlab</groupId>
  <artifactId>my-exercises</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
  </properties>

  <!-- scanlab keeps these two jars up to date. -->
  <dependencies>
    <dependency>
      <groupId>scanlab</groupId>
      <artifactId>engine-copy</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${project.basedir}/lib/scanlab-engine.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>scanlab</groupId>
      <artifactId>jmh-copy</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${project.basedir}/lib/jmh.jar</systemPath>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>src</sourceDirectory>
  </build>
</project>
