package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// python has the packages of requirements.txt; `make bench` installs them.
const python = "bin/bench-venv/bin/python"

// shop is a running Django admin, with a database of its own.
type shop struct {
	origin, database string
	server           *exec.Cmd
}

// startShop seeds a new database in dir, and serves it on loopback.
func startShop(ctx context.Context, dir string) (*shop, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	address := listener.Addr().String()
	s := &shop{origin: "http://" + address, database: filepath.Join(dir, "shop.sqlite3")}
	if err := errors.Join(s.run(ctx, "-m", "shop.seed"), listener.Close()); err != nil {
		return nil, err
	}
	s.server = s.command(ctx, "-m", "django", "runserver", "--noreload", address)
	if err := s.server.Start(); err != nil {
		return nil, err
	}
	for range 300 {
		time.Sleep(100 * time.Millisecond)
		if conn, err := net.Dial("tcp", address); err == nil {
			_ = conn.Close()
			return s, nil
		}
	}
	s.stop()
	return nil, errors.New("the shop opened no port")
}

func (s *shop) command(ctx context.Context, words ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, python, words...)
	cmd.Env = append(os.Environ(), "PYTHONPATH=native/internal/bench", "PYTHONDONTWRITEBYTECODE=1", "DJANGO_SETTINGS_MODULE=shop.settings", "SHOP_DATABASE="+s.database)
	return cmd
}

func (s *shop) run(ctx context.Context, words ...string) error {
	if said, err := s.command(ctx, words...).CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w: %s", words, err, said)
	}
	return nil
}

// verify fails unless a Python expression over the models is true.
func (s *shop) verify(ctx context.Context, expression string) error {
	return s.run(ctx, "-m", "django", "shell", "-c", "if not ("+expression+"): raise SystemExit('the data says otherwise')")
}

func (s *shop) stop() { _ = errors.Join(s.server.Process.Kill(), s.server.Wait()) }
