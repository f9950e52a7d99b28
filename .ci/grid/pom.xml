<?xml version="1.0" encoding="UTF-8"?>
<!-- Selenium Grid, for `make test-grid`. Nothing is built: Maven only fetches the jars. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>tabdelta</groupId>
  <artifactId>test-grid</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-grid</artifactId>
      <version>4.48.0</version>
    </dependency>
  </dependencies>
</project>
