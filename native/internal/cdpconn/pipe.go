package cdpconn

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// pipe speaks as --remote-debugging-pipe does: a NUL ends each message.
type pipe struct {
	in   *bufio.Reader
	from io.Closer
	to   io.WriteCloser
}

// Pipe is the transport to a browser that was started with a debugging pipe.
func Pipe(from io.ReadCloser, to io.WriteCloser) Transport {
	return &pipe{in: bufio.NewReaderSize(from, 256<<10), from: from, to: to}
}

func (p *pipe) Read() (Message, error) {
	var parts [][]byte
	for size := 0; size <= MaxMessageBytes; {
		part, err := p.in.ReadSlice(0)
		if err == nil {
			return Parse(bytes.Join(append(parts, part[:len(part)-1]), nil))
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return Message{}, err
		}
		parts, size = append(parts, bytes.Clone(part)), size+len(part)
	}
	// One message that is too large fails its command, not the connection.
	head, _ := Parse(parts[0])
	for {
		if _, err := p.in.ReadSlice(0); !errors.Is(err, bufio.ErrBufferFull) {
			return head.Failure(CodeServer, "the result is over the limit of 256 MB"), err
		}
	}
}

func (p *pipe) Write(m Message) error {
	_, err := p.to.Write(append(m.Bytes(), 0))
	return err
}

func (p *pipe) Close() error { return errors.Join(p.to.Close(), p.from.Close()) }
